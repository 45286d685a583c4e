import { setTimeout as sleep } from 'node:timers/promises';
import { print } from 'graphql';
import { median, quantile, sum } from 'simple-statistics';
import { z } from 'zod';
import { addKey, addUser, setUpOwner } from '../../server/test/support/accounts.ts';
import { collect, type Api } from '../../server/test/support/api.ts';
import { appOperations } from '../../server/test/support/app-operations.ts';
import { DATABASE_KINDS, type DatabaseKind } from '../database.ts';
import type { Measure } from '../measure.ts';
import { serveDesk, type ServedDesk } from '../runs/served-desk.ts';
import { gatherCrowd, type Receipt } from './crowd.ts';

const EVENT_EVERY_MS = 100;
const FEED_EVENTS = 200;
const USERS = 50;
const RUN = { symbols: ['AAPL'], depth: 'PRO', asOf: '2025-05-20T21:00:00Z' };
/** Six drafts, since one takes only so many edits. */
const MOVE = { symbol: 'AAPL', date: '2025-04-09', personas: ['buffett', 'burry', 'trump'] };

const FEED = `subscription ($after: String) { feed(after: $after, topics: [DRAFT]) {
  cursor topic at subject { __typename id ... on Draft { status platform revision content } } } }`;
const RUN_EVENTS = `subscription ($runId: ID!) { runEvents(runId: $runId) {
  sequence type node symbol at
  ... on ReportEvent { report { agent stance confidence summary points } }
  ... on DecisionEvent { decision { id finalAction finalSize confidence thesis } } } }`;

interface Delivery {
  receipts: Receipt[][];
  /** How an event is told from the others, and what each subscriber should have got, in order. */
  field: string;
  expected: unknown[];
}

/** Each event is an edit of a draft, which every user may see. */
async function followEdits(url: string, api: Api, keys: string[], drafts: string[]) {
  const after = await api.query('{ feedCursor }');
  const crowd = await gatherCrowd(url, keys, FEED, { after });
  const startedAt = performance.now();
  const edits = Array.from({ length: FEED_EVENTS }, async (_, index) => {
    await sleep(index * EVENT_EVERY_MS);
    const edit = `mutation ($input: DraftEditInput!) { draftEdit(input: $input) { __typename } }`;
    const content = `Apple rose with the market, on no news of its own. Edit ${startedAt + index}.`;
    const result = await api.query(edit, { input: { id: drafts[index % drafts.length], content } });
    z.object({ __typename: z.literal('Draft') }).parse(result);
  });
  await Promise.all(edits);
  const receipts = await crowd.disperse(FEED_EVENTS);
  let left = FEED_EVENTS;
  const stored = await collect(api.subscribe(FEED, { after }), () => --left === 0);
  const events = z.array(z.object({ cursor: z.string() })).parse(stored);
  return { receipts, field: 'cursor', expected: events.map(({ cursor }) => cursor) };
}

/** A stalled run holds the only worker until all have subscribed, so that every event is live. */
async function followRun(desk: ServedDesk, api: Api, keys: string[], query: string) {
  const { respond } = desk.model;
  desk.model.respond = () => ({ interrupt: 'stall' });
  const blocker = await api.start('analyze', RUN);
  const runId = await api.start('analyze', RUN);
  const crowd = await gatherCrowd(desk.server.url, keys, query, { runId });
  desk.model.respond = respond;
  await api.cancel(blocker);
  const events = await collect(api.events(runId));
  if (events.some(({ type }) => type.endsWith('FAILED'))) throw new Error('The run failed');
  const receipts = await crowd.disperse(events.length);
  return { receipts, field: 'sequence', expected: events.map(({ sequence }) => sequence) };
}

function measuresOf(name: string, delivery: Delivery, atMost?: number): Measure[] {
  const { receipts, field, expected } = delivery;
  const delays = receipts.flat().map(({ delayMs }) => delayMs);
  const faults = receipts.map(
    (got) =>
      expected.filter((key, index) => got[index]?.event[field] !== key).length +
      Math.max(0, got.length - expected.length),
  );
  const unit = `of ${(receipts.length * expected.length).toLocaleString('en-US')}`;
  return [
    { label: `${name}: lost or misplaced`, value: sum(faults), unit, atMost: 0 },
    { label: `${name}: median`, value: median(delays), unit: 'ms' },
    { label: `${name}: 99 % within`, value: quantile(delays, 0.99), unit: 'ms', atMost },
  ];
}

async function measureOn(kind: DatabaseKind): Promise<Measure[]> {
  const desk = await serveDesk(kind, { SIGN_IN: 'true', RUN_CONCURRENCY: '1' });
  try {
    const { server } = desk;
    const printed = server.output.stdout + server.output.stderr;
    const owner = await setUpOwner(server, /\/setup#\S+/.exec(printed)?.[0] ?? '');
    const { api } = owner;
    const keys = [(await addKey(server, owner)).key];
    while (keys.length < USERS)
      keys.push((await addKey(server, await addUser(server, owner, 'ANALYST'))).key);
    const ownKey = keys.slice(0, 1);

    const { respond } = desk.model;
    desk.model.respond = undefined;
    const explained = await api.read(await api.finish('explain', MOVE), 'drafts { id }');
    const { drafts } = z.object({ drafts: z.array(z.object({ id: z.string() })) }).parse(explained);
    const ids = drafts.map(({ id }) => id);
    desk.model.respond = respond;
    await collect(api.subscribe(RUN_EVENTS, { runId: await api.start('analyze', RUN) }));

    const appQuery = appOperations().get('RunEvents');
    if (!appQuery) throw new Error('The app has no operation RunEvents');
    return [
      ...measuresOf(`${kind}, feed, 1 user`, await followEdits(server.url, api, ownKey, ids), 100),
      ...measuresOf(
        `${kind}, feed, ${USERS} users`,
        await followEdits(server.url, api, keys, ids),
        100,
      ),
      ...measuresOf(`${kind}, run`, await followRun(desk, api, ownKey, RUN_EVENTS), 250),
      ...measuresOf(`${kind}, run page`, await followRun(desk, api, ownKey, print(appQuery))),
    ];
  } finally {
    await desk.close();
  }
}

export async function subscribersSuite(): Promise<Measure[]> {
  const measures: Measure[] = [];
  for (const kind of DATABASE_KINDS) measures.push(...(await measureOn(kind)));
  return measures;
}
