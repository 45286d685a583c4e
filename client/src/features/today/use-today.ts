import { useDesk } from '../../api/desk.ts';
import { useFeedRevision, useFeedRevisionWhile } from '../../api/feed.tsx';
import { useTodayQuery, type TodayQuery } from '../../api/generated.ts';
import { useRecordRefresh } from '../../api/refresh.ts';
import { useKept } from '../../api/use-kept.ts';
import { addDays } from '../../finance/dates.ts';

/** Rows of each kind. The rest are one link away. */
export const SHOWN = 5;
/** A move or a grade is news for a week, so that a trader who looks weekly misses none. */
const RECENT_DAYS = 7;
/** The practice clock's longest step, which would otherwise jump over them. */
const RECENT_DAYS_IN_PRACTICE = 31;

export const useRecentDays = () => (useDesk().practice ? RECENT_DAYS_IN_PRACTICE : RECENT_DAYS);

export const useFirstRecentDay = () => addDays(useDesk().now.slice(0, 10), -useRecentDays());

export function useToday() {
  const variables = { first: SHOWN, since: `${useFirstRecentDay()}T00:00:00Z` };
  const response = useTodayQuery({ variables });
  const [{ data }] = response;
  // Only the first run changes this answer.
  const runs = useFeedRevisionWhile(!data?.runs.nodes.length, 'RUN');
  const revision = useFeedRevision('THESIS_ALERT', 'CALL') + runs;
  return useKept(useRecordRefresh(response, revision));
}

export const isFirstUse = ({ runs, pastOrders, tradedSymbols }: TodayQuery) =>
  [runs.nodes, pastOrders.nodes, tradedSymbols].every(({ length }) => length === 0);
