import { z } from 'zod';
import { MOVE_CAUSES, type MoveCause } from '../domain/moves/move.ts';
import { counted, formatChange } from '../domain/text/formats.ts';
import type { ApiClient } from './connection/api-client.ts';
import { interruptedWaiting, resultOf, startedSchema, withApi } from './connection/api-work.ts';
import { CommandError, EXIT } from './exit-codes.ts';
import { stopRequested } from './signals.ts';
import { note, print } from './terminal.ts';

export interface ScanOptions {
  date?: string;
  json?: boolean;
}

export const START = `mutation ($input: ScanStartInput) { result: scanStart(input: $input) {
  __typename ... on Scan { id } ... on Error { message } } }`;
export const CANCEL = 'mutation ($id: ID!) { scanCancel(input: { id: $id }) { __typename } }';
export const PROGRESS = 'query ($id: ID!) { node(id: $id) { ... on Scan { finishedAt } } }';
export const RESULT = `query ($id: ID!) { node(id: $id) { ... on Scan {
  id status symbolCount failures { symbol message }
  moves { id instrument { symbol } statistics { date change unfinished } cause strength explanation
    story { id } drafts { id } } } } }`;

const withId = z.object({ id: z.string() });
const progressSchema = z.object({ node: z.object({ finishedAt: z.string().nullable() }) });
const moveSchema = withId.extend({
  instrument: z.object({ symbol: z.string() }),
  statistics: z.object({ date: z.string(), change: z.number(), unfinished: z.boolean() }),
  cause: z.enum(MOVE_CAUSES).nullable(),
  strength: z.string().nullable(),
  explanation: z.string().nullable(),
  story: withId.nullable(),
  drafts: z.array(withId),
});
const scanSchema = withId.extend({
  status: z.string(),
  symbolCount: z.number(),
  failures: z.array(z.object({ symbol: z.string().nullable(), message: z.string() })),
  moves: z.array(moveSchema),
});
type Move = z.infer<typeof moveSchema>;

const CAUSES: Record<MoveCause, string> = {
  COMPANY_NEWS: 'company news',
  MARKET: 'the market',
  UNEXPLAINED: 'unexplained',
};

const nameOf = ({ instrument, statistics }: Move) =>
  `${instrument.symbol} ${formatChange(statistics.change)}`;

function moveText(move: Move, movers: Move[]): string {
  const { statistics, cause, drafts } = move;
  const parts = [
    `${nameOf(move)} on ${statistics.date}${statistics.unfinished ? ' so far' : ''}`,
    cause && CAUSES[cause],
    drafts.length > 0 && counted(drafts.length, 'draft'),
  ];
  const story = movers.length > 0 ? `\n  With it: ${movers.map(nameOf).join(', ')}` : '';
  return parts.filter(Boolean).join(' · ') + story;
}

function scanText({ symbolCount, moves, failures }: z.infer<typeof scanSchema>): string {
  const isListed = ({ story }: Move) => moves.some(({ id }) => id === story?.id);
  const moversOf = ({ id }: Move) => moves.filter(({ story }) => story?.id === id);
  return [
    `${counted(symbolCount, 'symbol')}, ${counted(moves.length, 'unusual move')}.`,
    ...moves.filter((move) => !isListed(move)).map((move) => moveText(move, moversOf(move))),
    ...failures.map(({ symbol, message }) => (symbol ? `${symbol} failed: ${message}` : message)),
  ].join('\n');
}

async function follow(api: ApiClient, id: string, interruption: Promise<boolean>): Promise<void> {
  while ((await api.request(PROGRESS, { id }, progressSchema)).node.finishedAt === null) {
    if (!(await interruptedWaiting(interruption))) continue;
    await api.request(CANCEL, { id }, z.unknown());
    throw new CommandError('Interrupted, so the scan was cancelled.', EXIT.interrupted);
  }
}

/** Starts a scan through the API, waits for its end, prints what it found and gives the exit code. */
export async function scan(symbols: string[], { date, json }: ScanOptions): Promise<number> {
  return withApi({}, async (api) => {
    const interruption = stopRequested().then(() => true);
    const input = { date, symbols: symbols.length > 0 ? symbols : null };
    const { id } = await resultOf(api, START, input, startedSchema);
    await follow(api, id, interruption);
    const { node } = await api.request(RESULT, { id }, z.object({ node: scanSchema }));
    print(json, node, scanText(node));
    if (node.status === 'CANCELLED') note('The scan was cancelled.');
    if (node.status !== 'COMPLETED') return EXIT.failed;
    return node.failures.length > 0 ? EXIT.partial : EXIT.done;
  });
}
