import type { ImportPreviewFragment } from '../../api/generated.ts';
import { Quantity } from '../../finance/numbers.tsx';
import { Stat, Stats } from '../../ui/stats.tsx';

type Counts = Pick<ImportPreviewFragment, 'added' | 'duplicates' | 'skippedCount'>;

export function ImportCounts({ added, duplicates, skippedCount }: Counts) {
  return (
    <Stats>
      <Stat label="New trades">
        <Quantity value={added} />
      </Stat>
      <Stat label="Already in your record">
        <Quantity value={duplicates} />
      </Stat>
      <Stat label="Rows skipped">
        <Quantity value={skippedCount} />
      </Stat>
    </Stats>
  );
}

/** How the file was read, in a line. */
export function readingText({
  broker,
  accounts,
  timeZone,
}: Pick<ImportPreviewFragment, 'broker' | 'accounts' | 'timeZone'>): string {
  const parts = [
    broker ? `${broker} format` : 'Read by its columns',
    accounts.length > 0 &&
      `${accounts.length === 1 ? 'Account' : 'Accounts'}: ${accounts.slice(0, 5).join(', ')}${accounts.length > 5 ? ', …' : ''}`,
    timeZone && `Times in ${timeZone}`,
  ];
  return parts.filter(Boolean).join(' · ');
}
