import { useFeedRevision } from '../../api/feed.tsx';
import { useNewAlertCountQuery } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { CountBadge } from '../../ui/count-badge.tsx';

export function AlertCount() {
  const [{ data }] = useRefresh(useNewAlertCountQuery(), useFeedRevision('THESIS_ALERT'));
  return <CountBadge count={data?.thesisAlerts.totalCount} what="new" />;
}
