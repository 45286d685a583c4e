// Prints each event of Candor's feed as a line of JSON, and goes on where it stopped.
//
//   npm install graphql-ws graphql ws
//   CANDOR_URL=http://localhost:4000 CANDOR_API_KEY=candor_... node subscriber.js feed.cursor
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';

const { CANDOR_URL = 'http://localhost:4000', CANDOR_API_KEY } = process.env;
const cursorFile = process.argv[2] ?? 'feed.cursor';

const FEED = `subscription ($after: String) {
  feed(after: $after) { cursor topic at subject { __typename id } runEvent { type node } }
}`;
const RETRY_MS = 1000;
/** The server pings far more often than this, so a socket that is silent for so long is dead. */
const SILENCE_MS = 120_000;
/** Asking again would change none of these. */
const FINAL = /CURSOR_EXPIRED|CURSOR_UNKNOWN|INVALID_INPUT|UNAUTHENTICATED|FORBIDDEN|^440[013] /;

class WatchedSocket extends WebSocket {
  /** @param {string} url @param {string} protocol */
  constructor(url, protocol) {
    super(url, protocol, { handshakeTimeout: SILENCE_MS });
    const silence = setTimeout(() => this.terminate(), SILENCE_MS).unref();
    this.on('ping', () => silence.refresh()).on('close', () => clearTimeout(silence));
  }
}

/** Renamed into place, so that a crash never leaves half a cursor. @param {string} cursor */
function saveCursor(cursor) {
  writeFileSync(`${cursorFile}.new`, cursor);
  renameSync(`${cursorFile}.new`, cursorFile);
}

/** @param {import('graphql-ws').Client} client */
async function follow(client) {
  if (!existsSync(cursorFile)) {
    for await (const { data, errors } of client.iterate({ query: '{ feedCursor }' })) {
      if (typeof data?.feedCursor !== 'string') throw new Error(JSON.stringify(errors));
      saveCursor(data.feedCursor);
    }
  }
  const after = readFileSync(cursorFile, 'utf8').trim();
  /** @type {AsyncIterable<import('graphql-ws').FormattedExecutionResult<{ feed: { cursor: string } }>>} */
  const results = client.iterate({ query: FEED, variables: { after } });
  for await (const { data, errors } of results) {
    if (!data) throw new Error(JSON.stringify(errors));
    // Handle the event first and save its cursor second: a crash then repeats it, and never loses it.
    console.log(JSON.stringify(data.feed));
    saveCursor(data.feed.cursor);
  }
}

/** graphql-ws throws a socket's event, or a list of GraphQL errors. @param {unknown} failure */
function reasonOf(failure) {
  if (!(failure instanceof Object)) return String(failure);
  if ('code' in failure && 'reason' in failure) return [failure.code, failure.reason].join(' ');
  return 'message' in failure ? String(failure.message) : JSON.stringify(failure);
}

// A handler runs between events, so stopping never falls between printing one and saving its cursor.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());

while (process.exitCode === undefined) {
  const client = createClient({
    url: `${CANDOR_URL.replace(/^http/, 'ws').replace(/\/$/, '')}/graphql`,
    webSocketImpl: WatchedSocket,
    connectionParams: CANDOR_API_KEY ? { authorization: `Bearer ${CANDOR_API_KEY}` } : {},
    // Its own retry would send the first cursor again, and so repeat events.
    retryAttempts: 0,
    on: { connected: () => console.error(`Connected to ${CANDOR_URL}. Waiting for events.`) },
  });
  try {
    await follow(client);
  } catch (failure) {
    const reason = reasonOf(failure);
    console.error(reason || `Cannot reach ${CANDOR_URL}.`);
    if (FINAL.test(reason)) process.exitCode = 1;
  }
  if (process.exitCode === undefined) await sleep(RETRY_MS);
}
