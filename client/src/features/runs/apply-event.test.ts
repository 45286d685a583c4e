import { expect, test } from 'vitest';
import type { ProgressFragment, ReportFragment, RunDetailFragment } from '../../api/generated.ts';
import { applyEvent } from './apply-event.ts';

const at = '2025-05-20T20:00:00.000Z';
const queued: RunDetailFragment = {
  id: 'Run_1',
  purpose: 'REQUEST',
  kind: 'ANALYZE',
  status: 'QUEUED',
  symbols: ['ZETA', 'QUIL'],
  date: null,
  depth: 'FAST',
  outlook: 'WEEK',
  asOf: at,
  createdAt: at,
  finishedAt: null,
  engine: 'RULES',
  practice: false,
  replay: false,
  simulated: false,
  incognito: false,
  fresh: false,
  personas: null,
  retryable: false,
  autopilotSession: null,
  retry: null,
  retryOf: null,
  steps: ['ZETA', 'QUIL'].map((symbol) => ({
    node: 'news',
    symbol,
    stage: 1,
    status: 'PENDING',
    message: null,
    note: null,
    waitingFor: null,
    startedAt: null,
    finishedAt: null,
  })),
  failures: [],
  usage: {
    modelCalls: 0,
    reusedReplies: 0,
    models: [],
    inputTokens: null,
    outputTokens: null,
    cost: null,
    costFloor: null,
    priceBases: [],
    byAgent: [],
    byRole: [],
  },
  reports: [],
  facts: [],
  decisions: [],
  move: null,
  coaching: null,
  drafts: [],
};
const report: ReportFragment = {
  agent: 'news',
  symbol: 'ZETA',
  status: 'COMPLETED',
  stance: 'BULLISH',
  confidence: 0.6,
  summary: 'Orders are up.',
  points: [],
  ruling: null,
  replySource: null,
  figures: [],
};
const step = { node: 'news', symbol: 'ZETA', at };
const events: ProgressFragment[] = [
  { __typename: 'NodeStartedEvent', type: 'NODE_STARTED', sequence: 1, ...step },
  { __typename: 'ReportEvent', type: 'NODE_COMPLETED', sequence: 2, report, facts: [], ...step },
];

test('one symbol’s events move its own step alone, and bring its report', () => {
  const run = events.reduce(applyEvent, queued);
  expect(run.steps.map(({ status }) => status)).toEqual(['COMPLETED', 'PENDING']);
  expect(run.reports).toEqual([report]);
});

test('events that a reading already includes change nothing in it', () => {
  const reading = events.reduce(applyEvent, queued);
  for (const event of events) expect(applyEvent(reading, event)).toEqual(reading);
});

const wait = (waitingFor: string | null): ProgressFragment => ({
  __typename: 'NodeWaitEvent',
  type: waitingFor === null ? 'NODE_RESUMED' : 'NODE_WAITING',
  sequence: 2,
  waitingFor,
  ...step,
});

test('a step that waits is still running, and says why until it goes on', () => {
  const waiting = [...events.slice(0, 1), wait('Waiting for its turn.')].reduce(applyEvent, queued);
  expect(waiting.steps[0]).toMatchObject({
    status: 'RUNNING',
    waitingFor: 'Waiting for its turn.',
  });
  const [resumed] = applyEvent(waiting, wait(null)).steps;
  expect(resumed).toMatchObject({ status: 'RUNNING', waitingFor: null });
});

test('a finished step waits for nothing, even when its wait is replayed', () => {
  const run = events
    .flatMap((event) => [event, wait('Waiting for its turn.')])
    .reduce(applyEvent, queued);
  expect(run.steps[0]).toMatchObject({ status: 'COMPLETED', waitingFor: null });
});
