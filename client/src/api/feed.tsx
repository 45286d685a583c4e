import { useThrottledValue } from '@mantine/hooks';
import {
  createContext,
  use,
  useEffect,
  useMemo,
  useReducer,
  useState,
  type ReactNode,
} from 'react';
import {
  useFeedSubscription,
  type FeedFillFragment,
  type FeedSubscription,
  type FeedTopic,
} from './generated.ts';
import { onOwnChange } from './own-changes.ts';
import { onFeedGap } from './resumable-stream.ts';

type Counts = Partial<Record<FeedTopic, number>>;

interface Heard {
  counts: Counts;
  fills: FeedFillFragment[];
}

/** A run's events come in bursts of up to a hundred; a list needs one read for the lot. */
const BURST_MS = 300;
/** More than one step of the practice clock is likely to fill. */
const KEPT_FILLS = 100;
const NOTHING: Heard = { counts: {}, fills: [] };

const FeedContext = createContext({ ...NOTHING, ownCounts: NOTHING.counts, gaps: 0 });

const withOneMore = (counts: Counts, topic: FeedTopic): Counts => ({
  ...counts,
  [topic]: (counts[topic] ?? 0) + 1,
});

const hear = ({ counts, fills }: Heard = NOTHING, { feed }: FeedSubscription): Heard => ({
  counts: withOneMore(counts, feed.topic),
  fills: feed.trade ? [...fills, feed.trade].slice(-KEPT_FILLS) : fills,
});

/** `cursor` must have been taken before any page reads state. Only its first value is used. */
export function FeedProvider({ cursor, children }: { cursor?: string; children: ReactNode }) {
  const [after, setAfter] = useState(cursor);
  if (after === undefined && cursor !== undefined) setAfter(cursor);
  const [{ data = NOTHING }] = useFeedSubscription(
    { variables: { after }, pause: after === undefined },
    hear,
  );
  const [ownCounts, countOwn] = useReducer(withOneMore, NOTHING.counts);
  useEffect(() => onOwnChange(countOwn), []);
  const [gaps, countGap] = useReducer((count: number) => count + 1, 0);
  useEffect(() => onFeedGap(countGap), []);
  const latest = useMemo(() => ({ ...data, ownCounts, gaps }), [data, ownCounts, gaps]);
  return <FeedContext value={useThrottledValue(latest, BURST_MS)}>{children}</FeedContext>;
}

/** A number that rises whenever something happens on one of these topics, or may have been missed. */
export function useFeedRevision(...topics: FeedTopic[]): number {
  const { counts, ownCounts, gaps } = use(FeedContext);
  return topics.reduce((sum, topic) => sum + (counts[topic] ?? 0) + (ownCounts[topic] ?? 0), gaps);
}

/** Like `useFeedRevision`, but what happens while `heeded` is false does not raise it. */
export function useFeedRevisionWhile(heeded: boolean, ...topics: FeedTopic[]): number {
  const revision = useFeedRevision(...topics);
  const [last, setLast] = useState({ revision, count: 0 });
  if (last.revision !== revision) setLast({ revision, count: last.count + Number(heeded) });
  return last.count;
}

/** The viewer's latest fills since the app was opened, oldest first. */
export const useFills = (): FeedFillFragment[] => use(FeedContext).fills;
