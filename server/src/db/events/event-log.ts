import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import type { RunEvent } from '../../domain/runs/run-event.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import type { Logger } from '../../ports/logger.ts';
import { inBatches } from '../batches.ts';
import type { Notifications } from '../notifications.ts';
import { EVENTS_CHANNEL } from './append-event.ts';
import { LostCursorError, placeOf } from './feed-cursor.ts';
import { openFeedEra } from './feed-era.ts';
import { EVERY_EVENT, matches, requireNoGap, type FeedFilter } from './feed-filter.ts';
import {
  readFeed,
  readPresentCursor,
  readStreams,
  type EventPage,
  type StoredEvent,
} from './read-events.ts';
import { SharedWatch } from './shared-watch.ts';

/** The transaction that holds the feed back may write no event, and then nothing announces its end. */
const HELD_RETRY_MS = 20;
const FAILED_READ_RETRY_MS = SECOND_MS;
/** A run writes in bursts, and a read after each write would cost as much as the writes. */
const STREAM_READS_APART_MS = 10;
/** A run that has gone back to the queue has no end to wait for. */
const LAST_EVENTS = { withinMs: SECOND_MS, lookEveryMs: 20 };
const FEED = Symbol('feed');

interface FeedPage {
  events: StoredEvent[];
  /** Where to go on from. It is also past the events that the filter dropped. */
  cursor: string;
  more: boolean;
}

/**
 * Subscribers pull, so a slow one costs no memory and holds nobody up. Each stops at its signal.
 * The feed throws `LostCursorError` rather than skip an event.
 */
export interface EventLog {
  /** Ends with the run. */
  followRun(runId: string, after: number, signal: AbortSignal): AsyncGenerator<RunEvent>;
  followFeed(cursor: string, signal: AbortSignal, filter?: FeedFilter): AsyncGenerator<StoredEvent>;
  /** One page, without waiting. */
  readFeed(cursor: string, filter: FeedFilter): Promise<FeedPage>;
  presentCursor(): Promise<string>;
  /** At shutdown, waits a moment for those who follow a run to be given its last events. */
  letRunsBeHeard(): Promise<void>;
}

interface Pages<Place, Item> {
  read(after: Place): Promise<EventPage>;
  placeOf(event: StoredEvent): Place;
  /** Null for an event that is not for this subscriber. */
  pick(event: StoredEvent): Item | null;
  /** Rejects if this subscriber must not go on with the shared page. Null if there is no doubt. */
  check?(page: EventPage, after: Place): Promise<void> | null;
}

export async function openEventLog(
  pool: pg.Pool,
  notifications: Notifications,
  logger: Logger,
): Promise<EventLog> {
  const watches = new Map<string | symbol, SharedWatch>();
  const readStream = inBatches(
    (places: readonly { streamId: string; after: number }[]) => readStreams(pool, places),
    STREAM_READS_APART_MS,
  );
  await notifications.listen(EVENTS_CHANNEL, {
    onNotification(streamId) {
      watches.get(streamId)?.ring();
      watches.get(FEED)?.ring();
    },
    // The server that answers now may be a replica or a restored one.
    onReconnect: () =>
      void openFeedEra(pool)
        .catch((err: unknown) => logger.warn({ err }, "Cannot check the feed's era"))
        .finally(() => watches.forEach((watch) => watch.ring())),
  });

  // Each promise here is made once for every subscriber and event, so there are as few as can be.
  async function* follow<Place extends string | number, Item>(
    key: string | symbol,
    start: Place,
    pages: Pages<Place, Item>,
    signal: AbortSignal,
  ): AsyncGenerator<Item> {
    const watch = watches.get(key) ?? new SharedWatch();
    watches.set(key, watch);
    watch.subscribers += 1;
    const joinedAt = performance.now();
    const retryLater = (err: unknown): EventPage => {
      if (err instanceof LostCursorError) throw err;
      logger.warn({ err }, 'Cannot read events yet');
      watch.ringIn(FAILED_READ_RETRY_MS);
      return { events: [], next: 'WAIT' };
    };
    try {
      let place = start;
      while (!signal.aborted) {
        const after = place;
        const read = watch.read(after, joinedAt, () => pages.read(after).catch(retryLater));
        const page = await read.page;
        const checking = pages.check?.(page, after);
        const { events, next } = (checking && (await checking.catch(retryLater))) ?? page;
        for (const event of events) {
          place = pages.placeOf(event);
          const item = pages.pick(event);
          if (item) yield item;
        }
        if (next === 'END') return;
        if (next === 'HELD') watch.ringIn(HELD_RETRY_MS);
        // The embedded database answers without I/O, so a long backlog would starve all else.
        await (next === 'MORE' ? nextTurn() : watch.sleep(read.rings, signal));
      }
    } finally {
      watch.subscribers -= 1;
      if (watch.subscribers === 0) watches.delete(key);
    }
  }

  function checkCursor({ next, pruned }: EventPage, cursor: string, filter: FeedFilter) {
    if (next === 'END') return Promise.reject(new LostCursorError('CURSOR_UNKNOWN'));
    return pruned ? requireNoGap(pool, cursor, filter) : null;
  }

  return {
    followRun(runId, after, signal) {
      const pages: Pages<number, RunEvent> = {
        read: (sequence) => readStream({ streamId: runId, after: sequence }),
        placeOf: (event) => event.sequence,
        pick: (event) => event.runEvent,
      };
      return follow(runId, after, pages, signal);
    },
    followFeed(cursor, signal, filter = EVERY_EVENT) {
      placeOf(cursor);
      const pages: Pages<string, StoredEvent> = {
        read: (after) => readFeed(pool, after),
        placeOf: (event) => event.cursor,
        pick: (event) => (matches(event, filter) ? event : null),
        check: (page, after) => checkCursor(page, after, filter),
      };
      return follow(FEED, cursor, pages, signal);
    },
    async readFeed(cursor, filter) {
      const page = await readFeed(pool, cursor);
      await checkCursor(page, cursor, filter);
      return {
        events: page.events.filter((event) => matches(event, filter)),
        cursor: page.events.at(-1)?.cursor ?? cursor,
        more: page.next === 'MORE',
      };
    },
    presentCursor: () => readPresentCursor(pool),
    async letRunsBeHeard() {
      const until = performance.now() + LAST_EVENTS.withinMs;
      while ([...watches.keys()].some((key) => key !== FEED) && performance.now() < until)
        await sleep(LAST_EVENTS.lookEveryMs);
    },
  };
}
