import { useFeedRevision } from '../../api/feed.tsx';
import { useNewsletterUnreadQuery } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { CountBadge } from '../../ui/count-badge.tsx';

/** Rises with whatever can add a card, or change whether one is read. */
export const useCardRevision = () => useFeedRevision('MOVE', 'DRAFT', 'SCAN', 'NEWSLETTER');

export function UnreadCount() {
  const [{ data }] = useRefresh(useNewsletterUnreadQuery(), useCardRevision());
  return <CountBadge count={data?.newsletterUnreadCount} what="unread" />;
}
