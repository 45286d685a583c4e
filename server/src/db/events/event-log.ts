import type pg from 'pg';
import type { RunEvent } from '../../domain/runs/run-event.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import type { Logger } from '../../ports/logger.ts';
import type { Notifications } from '../notifications.ts';
import { EVENTS_CHANNEL } from './append-event.ts';
import {
  readFeed,
  readPresentCursor,
  readStream,
  type EventPage,
  type StoredEvent,
} from './read-events.ts';
import { SharedWatch } from './shared-watch.ts';

/** The transaction that holds the feed back may write no event, and then nothing announces its end. */
const HELD_RETRY_MS = 50;
const FAILED_READ_RETRY_MS = SECOND_MS;
const FEED = Symbol('feed');

/** Subscribers pull, so a slow one costs no memory and holds nobody up. Each stops at its signal. */
export interface EventLog {
  /** Ends with the run. */
  followRun(runId: string, after: number, signal: AbortSignal): AsyncGenerator<RunEvent>;
  followFeed(cursor: string, signal: AbortSignal): AsyncGenerator<StoredEvent>;
  presentCursor(): Promise<string>;
}

export async function openEventLog(
  pool: pg.Pool,
  notifications: Notifications,
  logger: Logger,
): Promise<EventLog> {
  const watches = new Map<string | symbol, SharedWatch>();
  await notifications.listen(EVENTS_CHANNEL, {
    onNotification(streamId) {
      watches.get(streamId)?.ring();
      watches.get(FEED)?.ring();
    },
    onReconnect: () => watches.forEach((watch) => watch.ring()),
  });

  async function* follow<Place extends string | number>(
    key: string | symbol,
    start: Place,
    pages: { read(after: Place): Promise<EventPage>; placeOf(event: StoredEvent): Place },
    signal: AbortSignal,
  ): AsyncGenerator<StoredEvent> {
    const watch = watches.get(key) ?? new SharedWatch();
    watches.set(key, watch);
    watch.subscribers += 1;
    const readOrRetry = (after: Place) =>
      pages.read(after).catch((err: unknown): EventPage => {
        logger.warn({ err }, 'Cannot read events yet');
        watch.ringIn(FAILED_READ_RETRY_MS);
        return { events: [], next: 'WAIT' };
      });
    try {
      let place = start;
      while (!signal.aborted) {
        const { rings } = watch;
        const { events, next } = await watch.page(place, readOrRetry.bind(null, place));
        for (const event of events) {
          place = pages.placeOf(event);
          yield event;
        }
        if (next === 'END') return;
        if (next === 'HELD') watch.ringIn(HELD_RETRY_MS);
        if (next !== 'MORE') await watch.sleep(rings, signal);
      }
    } finally {
      watch.subscribers -= 1;
      if (watch.subscribers === 0) watches.delete(key);
    }
  }

  async function* followRun(runId: string, after: number, signal: AbortSignal) {
    const pages = {
      read: (sequence: number) => readStream(pool, runId, sequence),
      placeOf: (event: StoredEvent) => event.sequence,
    };
    for await (const { runEvent } of follow(runId, after, pages, signal))
      if (runEvent) yield runEvent;
  }

  return {
    followRun,
    followFeed(cursor, signal) {
      const pages = {
        read: (after: string) => readFeed(pool, after),
        placeOf: (event: StoredEvent) => event.cursor,
      };
      return follow(FEED, cursor, pages, signal);
    },
    presentCursor: () => readPresentCursor(pool),
  };
}
