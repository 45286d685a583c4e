import { Button, Loader } from '@mantine/core';
import type { ReactNode } from 'react';
import { Notice } from '../ui/notice.tsx';
import type { Placing } from './use-place-order.ts';

interface Props {
  placing: Placing;
  /** The preview stands in the way, and says why. */
  blocked: boolean;
  children: ReactNode;
}

/** Submits the form around it. It is never `disabled`, which would drop the keyboard's place. */
export function PlaceButton({ placing: { placing, failure }, blocked, children }: Props) {
  // After a lost answer, the preview may be objecting to the very order that it placed.
  const off = blocked && !failure?.unanswered;
  return (
    <>
      {failure?.unanswered && (
        <Notice kind="caution" title="No answer: the order may have been placed">
          {failure.message} Sending it again, unchanged, cannot order twice.
        </Notice>
      )}
      {failure && !failure.unanswered && !blocked && (
        <Notice kind="failure" title="Nothing was ordered">
          {failure.message}
        </Notice>
      )}
      <Button
        type="submit"
        size="md"
        fz="sm"
        h="auto"
        py="sm"
        styles={{ label: { whiteSpace: 'normal', lineHeight: 1.3 } }}
        fullWidth
        aria-disabled={off || placing}
        data-disabled={off || undefined}
        leftSection={placing && <Loader size={16} color="white" />}
        // Enter in a field arrives as a click too.
        onClick={(event) => off && event.preventDefault()}
      >
        {failure?.unanswered ? 'Send it again' : children}
      </Button>
    </>
  );
}
