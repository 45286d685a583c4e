import { useThrottledValue } from '@mantine/hooks';
import { createContext, use, useState, type ReactNode } from 'react';
import { useFeedSubscription, type FeedTopic } from './generated.ts';

type Counts = Partial<Record<FeedTopic, number>>;

/** A run's events come in bursts of up to a hundred; a list needs one read for the lot. */
const BURST_MS = 300;
const NO_EVENTS: Counts = {};

const FeedContext = createContext(NO_EVENTS);

/** `cursor` must have been taken before any child reads state. Only its first value is used. */
export function FeedProvider({ cursor, children }: { cursor: string; children: ReactNode }) {
  const [after] = useState(cursor);
  const [{ data }] = useFeedSubscription<Counts>({ variables: { after } }, (counts, { feed }) => ({
    ...counts,
    [feed.topic]: (counts?.[feed.topic] ?? 0) + 1,
  }));
  return (
    <FeedContext value={useThrottledValue(data ?? NO_EVENTS, BURST_MS)}>{children}</FeedContext>
  );
}

/** A number that rises whenever something happens on one of these topics. */
export function useFeedRevision(...topics: FeedTopic[]): number {
  const counts = use(FeedContext);
  return topics.reduce((sum, topic) => sum + (counts[topic] ?? 0), 0);
}
