import { getOperationAST, Kind, OperationTypeNode, print } from 'graphql';
import { z } from 'zod';
import type { Api } from '../../server/test/support/api.ts';
import { appOperations } from '../../server/test/support/app-operations.ts';
import { daysAgo } from '../seeding.ts';

type Variables = Record<string, unknown>;

export interface ScreenQuery {
  label: string;
  query: string;
  variables: Variables;
}

/** It is the download of every trade, and no screen waits for it. */
const DOWNLOADS = new Set(['JournalExport']);
const SYMBOL = 'ACME.DEMO';
const ORDER = { symbol: SYMBOL, side: 'BUY', notional: '500' };

/** By its name, what a required variable is given. */
const USUAL: Variables = {
  first: 20,
  symbol: SYMBOL,
  from: daysAgo(365),
  to: daysAgo(0),
  basis: daysAgo(0),
  since: `${daysAgo(7)}T00:00:00Z`,
  days: 7,
  simulated: true,
  incognito: false,
  query: 'acme',
  search: '',
  record: 'SIMULATED',
  market: 'DEMO',
  outlook: 'WEEK',
  depth: 'PRO',
  symbolCount: 1,
  period: 'WEEK',
  format: 'MARKDOWN',
  content: 'The stock rose 5 % on its earnings.',
  sort: 'DATE',
  direction: 'DESC',
  roundTrips: false,
};

/** The queries that take an `id`, by the list whose newest item they are given. */
const SUBJECTS = {
  'runs(kind: ANALYZE, first: 1)': 'Run NewsroomRun ModelCalls',
  'decisions(first: 1)':
    'Review DecisionConditions DecisionWatch WhatChanged DecisionExport Chat DecisionGrade DecisionOffer DecisionOrders',
  'moves(first: 1)': 'Move MoveDrafts MoveDecisions',
  'drafts(first: 1)': 'DraftCheck DraftHistory KeptDrafts',
  'trades(first: 1, filter: { source: IMPORTED })': 'JournalTrade',
  'tradeImports(first: 1)': 'JournalImport ImportSkipped',
  'orders(first: 1)': 'PlacedOrder',
  'backtests(first: 1)': 'Backtest BacktestLines BacktestRecord BacktestDecisions BacktestDecision',
  'autopilotSessions(first: 1)': 'AutopilotSession',
};

/** Where a screen has its own page size or input, or views that cost more than its first. */
const VIEWS: Record<string, Record<string, Variables>> = {
  OrderPreview: { '': { input: ORDER } },
  BacktestEstimate: { '': { input: { symbols: [SYMBOL], from: daysAgo(400), to: daysAgo(30) } } },
  JournalPage: {
    '': { first: 50 },
    'by result': { first: 50, sort: 'RESULT' },
    'one symbol': { first: 50, symbol: SYMBOL },
    'round trips': { first: 50, roundTrips: true },
  },
  Runs: {
    '': {},
    searched: { search: 'acme' },
    'by cost': { sort: 'COST' },
    buys: { action: 'BUY' },
  },
  Drafts: { '': { first: 48, status: 'PENDING' } },
  Newsletter: { '': { first: 15 } },
  RecordCalls: { '': { first: 15 } },
};

const pageSchema = z.object({ nodes: z.tuple([z.object({ id: z.string() })]) });
const newestId = async (api: Api, list: string) =>
  pageSchema.parse(await api.query(`{ ${list} { nodes { id } } }`)).nodes[0].id;

async function subjectsOf(api: Api): Promise<Map<string, string>> {
  const ids = new Map<string, string>();
  for (const [list, names] of Object.entries(SUBJECTS)) {
    const id = await newestId(api, list);
    for (const name of names.split(' ')) ids.set(name, id);
  }
  const backtest = await api.query(
    `{ backtest(id: "${ids.get('Backtest')}") { decisions(first: 1) { nodes { id } } } }`,
  );
  const { decisions } = z.object({ decisions: pageSchema }).parse(backtest);
  const { nodes: webhooks } = pageSchema.parse({ nodes: await api.query('{ webhooks { id } }') });
  return ids.set('BacktestDecision', decisions.nodes[0].id).set('WebhookLog', webhooks[0].id);
}

export const QUERIES_WITH_ID = [...Object.values(SUBJECTS).join(' ').split(' '), 'WebhookLog'];

/** Every query of the app. A variable that no table here gives is left undefined. */
export function queriesAbout(ids: ReadonlyMap<string, string>): ScreenQuery[] {
  return [...appOperations()].flatMap(([name, document]) => {
    const operation = getOperationAST(document);
    if (operation?.operation !== OperationTypeNode.QUERY || DOWNLOADS.has(name)) return [];
    const known: Variables = { ...USUAL, id: ids.get(name), ids: [ids.get(name)] };
    const required = (operation.variableDefinitions ?? [])
      .filter(({ type }) => type.kind === Kind.NON_NULL_TYPE)
      .map(({ variable }) => variable.name.value);
    const usual = Object.fromEntries(required.map((variable) => [variable, known[variable]]));
    return Object.entries(VIEWS[name] ?? { '': {} }).map(([view, variables]) => ({
      label: view ? `${name}, ${view}` : name,
      query: print(document),
      variables: { ...usual, ...variables },
    }));
  });
}

export const screenQueries = async (api: Api) => queriesAbout(await subjectsOf(api));
