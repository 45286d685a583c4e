import { print } from 'graphql';
import { z } from 'zod';
import type { Api } from '../../server/test/support/api.ts';
import { appOperations } from '../../server/test/support/app-operations.ts';
import type { ScreenQuery } from '../screens/screen-queries.ts';
import { daysAgo } from '../seeding.ts';
import { REAL_ROWS, TRADING_DAYS, type DeepCursors } from './fill-tables.ts';

type Variables = ScreenQuery['variables'];

export const SYMBOL = 'ACME.DEMO';

/** Three personas on two platforms. */
const DRAFTS_OF_A_MOVE = 6;

const nearEnd = (days: number) => `to: "${daysAgo(Math.floor(0.9 * days))}"`;

interface Table {
  /** The app's query, and what its first page is given. */
  operation: string;
  usual: Variables;
  /** A cursor near its end. */
  deep: string;
  views: Record<string, Variables>;
}

async function tablesOf(
  api: Api,
  rows: number,
  cursors: DeepCursors,
): Promise<Record<string, Table>> {
  const page = z.object({ pageInfo: z.object({ endCursor: z.string() }) });
  const cursorOf = async (list: string, filter: string) =>
    page.parse(await api.query(`{ ${list}(${filter}) { pageInfo { endCursor } } }`)).pageInfo
      .endCursor;
  const old = nearEnd(rows / REAL_ROWS);
  const bySymbol = { 'one symbol': { symbol: SYMBOL } };
  return {
    Journal: {
      operation: 'JournalPage',
      usual: { first: 50, sort: 'DATE', direction: 'DESC', roundTrips: false },
      deep: await cursorOf('trades', `filter: { ${nearEnd(TRADING_DAYS)} }`),
      views: {
        ...bySymbol,
        searched: { filter: { text: 'acme' } },
        'oldest first': { direction: 'ASC' },
        'by result': { sort: 'RESULT' },
        'round trips': { roundTrips: true },
        'round trips by result': { roundTrips: true, sort: 'RESULT' },
      },
    },
    Runs: {
      operation: 'Runs',
      usual: { first: 20 },
      deep: await cursorOf('runs', old),
      views: {
        searched: { search: 'acme' },
        buys: { action: 'BUY' },
        'oldest first': { direction: 'ASC' },
        'by symbol': { sort: 'SYMBOL', direction: 'ASC' },
        'by cost': { sort: 'COST' },
      },
    },
    Orders: {
      operation: 'Orders',
      usual: { first: 20, simulated: true },
      deep: await cursorOf('orders', old),
      views: { ...bySymbol, open: { open: true } },
    },
    Ledger: {
      operation: 'Ledger',
      usual: { first: 20, simulated: true },
      deep: cursors.ledger,
      views: {},
    },
    Calls: {
      operation: 'RecordCalls',
      usual: { first: 15, record: 'SIMULATED' },
      deep: await cursorOf('calls', old),
      views: { ...bySymbol, graded: { graded: true }, pending: { graded: false } },
    },
    Moves: {
      operation: 'Moves',
      usual: { first: 20 },
      deep: await cursorOf('moves', old),
      views: bySymbol,
    },
    Drafts: {
      operation: 'Drafts',
      usual: { first: 48, status: 'PENDING' },
      deep: await cursorOf('drafts', nearEnd(rows / REAL_ROWS / DRAFTS_OF_A_MOVE)),
      views: { ...bySymbol, 'one platform': { platform: 'X' } },
    },
    Memories: {
      operation: 'Memories',
      usual: { first: 20, search: '' },
      deep: cursors.memories,
      views: { searched: { search: 'acme' } },
    },
  };
}

/** By table, its first page and then its other views. */
export async function tableViews(
  api: Api,
  rows: number,
  cursors: DeepCursors,
): Promise<[ScreenQuery, ...ScreenQuery[]][]> {
  const operations = appOperations();
  const tables = Object.entries(await tablesOf(api, rows, cursors));
  return tables.map(([name, { operation, usual, deep, views }]) => {
    const document = operations.get(operation);
    if (!document) throw new Error(`The app has no query ${operation}.`);
    const viewOf = ([view, variables]: [string, Variables]) => ({
      label: `${name}, ${view}`,
      query: print(document),
      variables: { ...usual, ...variables },
    });
    const others = Object.entries({ 'a deep page': { after: deep }, ...views });
    return [viewOf(['first page', {}]), ...others.map(viewOf)];
  });
}
