import { VisuallyHidden } from '@mantine/core';
import classes from './count-badge.module.css';

const MOST_SHOWN = 99;

/** Beside a link in the sidebar. `what` is for a screen reader. */
export function CountBadge({ count = 0, what }: { count: number | undefined; what: string }) {
  if (count === 0) return null;
  return (
    <span className={classes.count}>
      {count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}
      <VisuallyHidden> {what}</VisuallyHidden>
    </span>
  );
}
