import { VisuallyHidden } from '@mantine/core';
import { diffArrays } from 'diff';
import classes from './post.module.css';

/** The library's own words end at a full stop, which would show 5.2% to 5.9% as "2" to "9". */
const wordsOf = (text: string) => text.match(/\S+[^\S\n]*|\s/g) ?? [];

export function WordDiff({ before, after }: { before: string; after: string }) {
  const parts = diffArrays(wordsOf(before), wordsOf(after), {
    comparator: (one, other) => one.trim() === other.trim(),
  });
  return (
    <p className={classes.diff}>
      {parts.map(({ value, added, removed }, index) => {
        const text = value.join('');
        if (!added && !removed) return text;
        const Mark = added ? 'ins' : 'del';
        return (
          // oxlint-disable-next-line react/no-array-index-key -- the parts have no other identity.
          <Mark key={index}>
            <VisuallyHidden>{added ? 'Added: ' : 'Removed: '}</VisuallyHidden>
            {text}
          </Mark>
        );
      })}
    </p>
  );
}
