import {
  getNamedType,
  getNullableType,
  graphql,
  isLeafType,
  isListType,
  isObjectType,
  isRequiredArgument,
  type GraphQLField,
  type GraphQLObjectType,
} from 'graphql';
import { afterAll, expect, test } from 'vitest';
import { z } from 'zod';
import { readStoredMove } from '../../src/db/moves/move-rows.ts';
import { createContext } from '../../src/graphql/context.ts';
import { schema } from '../../src/graphql/schema.ts';
import { localCaller } from '../../src/services/users/caller.ts';
import { apiOf } from '../support/api.ts';
import { addRound, BUSY_NOW, ROUNDS } from '../support/busy-desk.ts';
import { countStatements } from '../support/count-statements.ts';
import { startTestServer } from '../support/test-server.ts';

/** The statements that each root list makes for `selectionOf` it. A new list needs a row. */
const PINS: Record<string, number> = {
  analystTotals: 2,
  apiKeys: 1,
  autopilotSessions: 37,
  backtests: 3,
  callTotals: 2,
  calls: 63,
  coachChat: 5,
  decisionTotals: 2,
  decisions: 179,
  demoSymbols: 0,
  draftTotals: 2,
  drafts: 42,
  holdings: 27,
  instrumentSearch: 0,
  invitations: 1,
  memories: 21,
  memorySearch: 4,
  modelPresets: 0,
  monthlyUsage: 1,
  moveTotals: 2,
  moves: 107,
  newsletter: 59,
  orderTotals: 2,
  orderWarnings: 15,
  orders: 76,
  personas: 1,
  roundTrips: 8,
  runTotals: 2,
  runs: 130,
  scans: 38,
  securitiesWithoutSymbol: 1,
  serviceChecks: 0,
  sourceOrders: 0,
  sources: 2,
  thesisAlerts: 62,
  tradeAccounts: 1,
  tradeImports: 2,
  tradeTotals: 1,
  tradedSymbols: 1,
  trades: 45,
  usageByUser: 2,
  users: 3,
  webhooks: 3,
};

const ARGUMENTS: Record<string, string> = {
  instrumentSearch: 'query: "demo"',
  runTotals: 'groupBy: [KIND]',
  memorySearch: 'query: "losses"',
};

/** Long reads, made for one backtest at a time so that the server answers in between. */
const ONE_AT_A_TIME = new Set([
  'Backtest.performance',
  'Backtest.trackRecord',
  'Backtest.decisions',
]);

const LEVELS = 2;

const isConnection = (field: GraphQLField<unknown, unknown>) =>
  getNamedType(field.type).name.endsWith('Connection');

/** Every field of a type and of the types that it leads to, so that a new field is counted too. */
function selectionOf(type: GraphQLObjectType, levels: number): string {
  const fields = Object.values(type.getFields()).filter(
    ({ name, args }) =>
      !args.some(isRequiredArgument) && !ONE_AT_A_TIME.has(`${type.name}.${name}`),
  );
  const parts = fields.map(({ name, type: of }) => {
    const inner = getNamedType(of);
    if (isLeafType(inner)) return name;
    const left = name === 'nodes' ? levels : levels - 1;
    return `${name} ${isObjectType(inner) && left > 0 ? selectionOf(inner, left) : '{ __typename }'}`;
  });
  return `{ ${parts.join(' ')} }`;
}

const LISTS = Object.values(schema.getQueryType()?.getFields() ?? {}).filter(
  (field) => isConnection(field) || isListType(getNullableType(field.type)),
);

const server = await startTestServer({ CANDOR_NOW: BUSY_NOW });
afterAll(() => server.stop());

const itemsSchema = z.union([
  z.array(z.unknown()),
  z.object({ nodes: z.array(z.unknown()) }).transform(({ nodes }) => nodes),
]);

async function measure() {
  const { desk } = server;
  const owner = await desk.prisma.user.findUniqueOrThrow({ where: { profile: 'OWNER' } });
  const statements: Record<string, number> = {};
  const sizes: Record<string, number> = {};
  // Worked out now, so that no list pays for it.
  await apiOf(server).query('{ holdings { symbol } memories { totalCount } }');
  for (const { name, type, args } of LISTS) {
    const inner = getNamedType(type);
    const grouped = args.some((arg) => arg.name === 'groupBy');
    const given = ARGUMENTS[name] ?? (grouped ? 'groupBy: [SYMBOL]' : '');
    const source = `{ list: ${name} ${given && `(${given})`} ${isObjectType(inner) ? selectionOf(inner, LEVELS) : ''} }`;
    const { count } = await countStatements(async () => {
      // Without `keepsReads`, whose savings depend on which read ends first. So these are the most.
      const contextValue = createContext(desk, { ...localCaller(owner), via: 'SESSION' });
      const { data, errors } = await graphql({ schema, source, contextValue });
      expect(errors, name).toBeUndefined();
      sizes[name] = itemsSchema.parse(data?.list).length;
    });
    statements[name] = count;
  }
  return { statements, sizes };
}

/** These are no longer after more rounds. Every other list must be, or its two counts would prove nothing. */
const SAME_SIZE: string[] = [
  'demoSymbols',
  'instrumentSearch',
  'modelPresets',
  'monthlyUsage',
  'personas',
  'runTotals',
  'securitiesWithoutSymbol',
  'serviceChecks',
  'sourceOrders',
  'sources',
];

test('every root list makes a pinned number of statements, however many rows it gives', async () => {
  const [first, ...others] = ROUNDS;
  await addRound(server, apiOf(server), first);
  const small = await measure();
  for (const round of others) await addRound(server, apiOf(server), round);
  const large = await measure();

  expect(large.statements).toEqual(small.statements);
  expect(large.statements).toEqual(PINS);
  const same = Object.keys(PINS).filter((name) => large.sizes[name] === small.sizes[name]);
  expect(same).toEqual(SAME_SIZE);
});

test("a row's relations take turns on a transaction's connection", async () => {
  const { prisma } = server.desk;
  const { id } = await prisma.move.findFirstOrThrow();
  const { count, queued } = await countStatements(() =>
    prisma.$transaction((transaction) => readStoredMove(transaction, id)),
  );
  expect(count).toBeGreaterThan(4);
  expect(queued).toBe(0);
});
