import type { DiscoveryFilter, RankingFragment } from '../../api/generated.ts';
import { formatAge } from '../../finance/dates.ts';
import { BusyButton } from '../../ui/busy-button.tsx';
import { Notice } from '../../ui/notice.tsx';

const FILTERS: Record<DiscoveryFilter, string> = {
  US_COMPANY: 'US listing',
  MARKET_VALUE: 'Market value',
  LIQUIDITY: 'Liquidity',
  REVENUE: 'Revenue',
  REVENUE_GROWTH: 'Revenue growth',
};

const MOST_NAMED = 5;

function whom(symbols: string[], candidates: number): string {
  if (symbols.length === candidates) return 'any candidate';
  const more = symbols.length - MOST_NAMED;
  return symbols.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

interface Props {
  ranking: RankingFragment;
  now: string;
  retrying: boolean;
  onRetry: () => void;
}

export function RankingNotices({ ranking, now, retrying, onRetry }: Props) {
  const { stale, source, asOf, notices, uncheckedFilters, candidates } = ranking;
  return (
    <>
      {stale && (
        <Notice
          kind="caution"
          title={`This ranking is ${formatAge(asOf, now)}`}
          action={
            <BusyButton busy={retrying} onClick={onRetry}>
              Try again
            </BusyButton>
          }
        >
          {source} is unavailable, so this is the last one that it gave.
        </Notice>
      )}
      {notices.length > 0 && <Notice kind="caution">{notices.join(' ')}</Notice>}
      {uncheckedFilters.length > 0 && (
        <Notice kind="caution" title="Some filters had no data, and let these through">
          {uncheckedFilters.map(({ filter, symbols }) => (
            <div key={filter}>
              {FILTERS[filter]} was not checked for {whom(symbols, candidates.length)}.
            </div>
          ))}
        </Notice>
      )}
    </>
  );
}
