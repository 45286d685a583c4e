import { VisuallyHidden } from '@mantine/core';
import { useFeedRevision } from '../../api/feed.tsx';
import { useNewsletterUnreadQuery } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import classes from './unread-count.module.css';

const MOST_SHOWN = 99;

/** Rises with whatever can add a card, or change whether one is read. */
export const useCardRevision = () => useFeedRevision('MOVE', 'DRAFT', 'SCAN', 'NEWSLETTER');

export function UnreadCount() {
  const [{ data }] = useRefresh(useNewsletterUnreadQuery(), useCardRevision());
  const count = data?.newsletterUnreadCount ?? 0;
  if (count === 0) return null;
  return (
    <span className={classes.count}>
      {count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}
      <VisuallyHidden> unread</VisuallyHidden>
    </span>
  );
}
