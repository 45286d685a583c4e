import { createContext, use, useLayoutEffect, useRef, type ReactNode, type RefObject } from 'react';
import type { Review } from './use-review.ts';

const ReviewContext = createContext<Review | null>(null);
const ReviewRefContext = createContext<RefObject<Review> | null>(null);

export function ReviewProvider({ review, children }: { review: Review; children: ReactNode }) {
  const latest = useRef(review);
  useLayoutEffect(() => {
    latest.current = review;
  });
  return (
    <ReviewRefContext value={latest}>
      <ReviewContext value={review}>{children}</ReviewContext>
    </ReviewRefContext>
  );
}

function provided<Value>(value: Value | null): Value {
  if (!value) throw new Error('This needs a DraftReview around it');
  return value;
}

export const useReview = () => provided(use(ReviewContext));

/** For a card's handlers. With `useReview`, each key would render every card on the page again. */
export const useReviewRef = () => provided(use(ReviewRefContext));
