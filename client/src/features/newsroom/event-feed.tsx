import { Button, Group } from '@mantine/core';
import { IconBroadcast, IconPlayerPause, IconPlayerPlay } from '@tabler/icons-react';
import { useState } from 'react';
import {
  useFeedCursorQuery,
  useRunFeedSubscription,
  type FeedEntryFragment,
} from '../../api/generated.ts';
import { Empty } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Tag } from '../../ui/tag.tsx';
import { FeedEntry } from './feed-entry.tsx';
import { EMPTY_LOG, KEPT_EVENTS, viewOf, withEntry, type FeedLog } from './feed-log.ts';
import classes from './newsroom.module.css';

type Log = FeedLog<FeedEntryFragment>;

function useLog() {
  const start = useFeedCursorQuery({ requestPolicy: 'network-only' });
  const [{ data, fetching }] = start;
  // The cache shares the cursor with other queries, and a new one would start the stream again.
  const [after, setAfter] = useState<string>();
  if (after === undefined && data && !fetching) setAfter(data.feedCursor);
  const [{ data: log = EMPTY_LOG }] = useRunFeedSubscription<Log>(
    { variables: { after }, pause: after === undefined },
    (sofar = EMPTY_LOG, { feed }) => (feed.runEvent ? withEntry(sofar, feed.runEvent) : sofar),
  );
  return { start, log };
}

export function EventFeed() {
  const { start, log } = useLog();
  const [paused, setPaused] = useState<Log | null>(null);
  const [clearedAt, setClearedAt] = useState(0);
  const { shown, waiting } = viewOf(log, paused, clearedAt);
  const Toggle = paused ? IconPlayerPlay : IconPlayerPause;
  const controls = (
    <Group gap="xs">
      {paused && <Tag tone="amber" label={`Paused · ${waiting} waiting`} />}
      <Button
        variant="default"
        size="xs"
        leftSection={<Toggle size={14} aria-hidden />}
        onClick={() => setPaused(paused ? null : log)}
      >
        {paused ? 'Resume' : 'Pause'}
      </Button>
      <Button variant="default" size="xs" onClick={() => setClearedAt((paused ?? log).total)}>
        Clear
      </Button>
    </Group>
  );
  return (
    <Panel title="Live events" aside={controls}>
      <Loaded query={start} what="the feed">
        {() =>
          shown.length === 0 ? (
            <Empty icon={IconBroadcast} title={paused ? 'Paused' : 'Listening'}>
              Each step of the newsroom’s runs, and of your own, appears here as it happens. The
              latest {KEPT_EVENTS} are kept while this page is open.
            </Empty>
          ) : (
            <ol className={classes.events} aria-label="Events, newest first">
              {shown.map((event) => (
                <FeedEntry key={`${event.run.id} ${event.sequence}`} event={event} />
              ))}
            </ol>
          )
        }
      </Loaded>
    </Panel>
  );
}
