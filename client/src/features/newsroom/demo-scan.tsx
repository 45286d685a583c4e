import { useScanExampleQuery, type ScanStartInput } from '../../api/generated.ts';
import { formatDay } from '../../finance/dates.ts';
import { BusyButton } from '../../ui/busy-button.tsx';
import { Notice } from '../../ui/notice.tsx';

interface Props {
  /** There has been no scan yet. */
  first: boolean;
  busy: boolean;
  onStart: (input: ScanStartInput) => void;
}

export function DemoScan({ first, busy, onStart }: Props) {
  const [{ data }] = useScanExampleQuery();
  if (!data?.scanExample) return null;
  const { date, symbols } = data.scanExample;
  return (
    <Notice
      title={first ? 'Try it with no set-up' : 'Want to see a day with news?'}
      action={
        <BusyButton busy={busy} onClick={() => onStart({ date, symbols })}>
          Scan the demo market
        </BusyButton>
      }
    >
      Most days have no unusual move. On {formatDay(date)}, earnings moved one of the demo market’s{' '}
      {symbols.length} fictional companies.
    </Notice>
  );
}
