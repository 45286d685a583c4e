import { useMemo, useState } from 'react';
import {
  useRunEventsSubscription,
  useRunQuery,
  type ProgressFragment,
} from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { isActive } from '../../finance/vocabulary.ts';
import { applyEvent } from './apply-event.ts';
import { isUnfinished } from './steps.ts';

const isLast = ({ __typename, type }: ProgressFragment) =>
  __typename === 'RunStatusEvent' && type !== 'RUN_STARTED';

/** A run is read once, kept current by its events, and read once more when it ends. */
export function useLiveRun(id: string) {
  const query = useRunQuery({ variables: { id } });
  const reading = query[0].data?.run;
  // A list can write a newer status into the cache than the steps that lie beside it.
  const settled = reading && !isActive(reading.status) && !reading.steps.some(isUnfinished);
  const [watching, setWatching] = useState(false);
  if (reading && !settled && !watching) setWatching(true);

  const [{ data: events }] = useRunEventsSubscription<ProgressFragment[]>(
    { variables: { runId: id }, pause: !watching },
    (seen, { runEvents }) => [...(seen ?? []), runEvents],
  );
  useRefresh(query, events?.some(isLast) ? 1 : 0);

  const run = useMemo(
    () => (reading && !settled ? (events ?? []).reduce(applyEvent, reading) : reading),
    [reading, settled, events],
  );
  return { query, run };
}
