import { isDeepStrictEqual } from 'node:util';
import { getNamedType, isObjectType } from 'graphql';
import { afterAll, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { OWNED_TABLES } from '../../src/db/access/owned-tables.ts';
import type { Asker } from '../../src/domain/access/rules.ts';
import { scopesOf, type Role, type Scope } from '../../src/domain/access/scopes.ts';
import { LINK_RULES } from '../../src/graphql/access/link-rules.ts';
import { isPrivate, objectTypesOf } from '../../src/graphql/access/privacy.ts';
import { schema } from '../../src/graphql/schema.ts';
import { takeAutopilotTurns } from '../../src/services/autopilot/schedule.ts';
import { callOf, fieldsOf, filledIn, targetsOf, type Field } from '../support/access/operations.ts';
import {
  follow,
  idsOf,
  isOpen,
  mutationOf,
  MUTATIONS,
  readsOf,
  upload,
} from '../support/access/requests.ts';
import { seedUser, type SeededUser } from '../support/access/seed-user.ts';
import {
  exportOf,
  requestExport,
  tableHashes,
  tablesHolding,
} from '../support/access/stored-rows.ts';
import { addKey, addUser, startSignInServer } from '../support/accounts.ts';
import { startAlpacaServer } from '../support/alpaca-server.ts';
import { apiOf, collect, TRANSPORTS, type Api } from '../support/api.ts';
import { autopilotOf } from '../support/autopilot.ts';
import { FOLDER_END } from '../support/desk-fixture.ts';
import { createGate } from '../support/gate.ts';
import { writeMarketFolder } from '../support/market-folder.ts';
import { mcpOf } from '../support/mcp-client.ts';
import { startMem0Server } from '../support/memory-services.ts';
import { startModelServer } from '../support/model-server.ts';
import { mutate } from '../support/mutate.ts';
import { traderOf } from '../support/trader.ts';

const [folder, model] = [await writeMarketFolder(), await startModelServer()];
const [alpaca, mem0] = [
  await startAlpacaServer({ QUIL: '100' }),
  await startMem0Server('mem0-key'),
];
const { server, owner } = await startSignInServer({
  ...alpaca.environment,
  MARKET_DATA_DIR: folder.directory,
  CANDOR_NOW: FOLDER_END,
  LLM_BASE_URL: model.baseUrl,
  LLM_MODEL: 'test-model',
  LLM_PRICES: 'test-model=2/10',
  MEM0_API_KEY: 'mem0-key',
  MEM0_BASE_URL: mem0.url,
});
const { prisma } = server.desk;
afterAll(async () => {
  await server.stop();
  mem0.close();
  await Promise.all([model.close(), alpaca.close(), folder.remove()]);
});

const start = await owner.api.query('{ feedCursor }');
const marked = await seedUser(
  server,
  model,
  await addUser(server, owner, 'MANAGER', 'Trader one'),
  'MARKEDTEXT',
);
const neighbour = await seedUser(
  server,
  model,
  await addUser(server, owner, 'MANAGER', 'Trader two'),
  'NEIGHBOURTEXT',
);
const [trader, analyst] = [
  await addUser(server, owner, 'TRADER'),
  await addUser(server, owner, 'ANALYST'),
];
// Everyone's feed ends with this.
await mutate(owner.api, 'newsroomUpdate', 'dailyMoveLimit: 4');

const as = (api: Api, role: Role, ofKey?: Scope[]) => {
  const asker: Asker = {
    viewer: { role },
    via: ofKey ? 'KEY' : 'SESSION',
    scopes: scopesOf(role, ofKey),
  };
  return { api, asker };
};
const OTHERS = {
  'the owner': as(owner.api, 'OWNER'),
  'another manager': as(neighbour.api, 'MANAGER'),
  'a trader': as(trader.api, 'TRADER'),
  'an analyst': as(analyst.api, 'ANALYST'),
};
const CALLERS = {
  ...OTHERS,
  "the user's own READ key": as(marked.key.api, 'MANAGER', ['READ']),
  "the owner's TRADE key": as((await addKey(server, owner, ['TRADE'])).api, 'OWNER', ['TRADE']),
};

/** Their text, their address, and the id of every row that is theirs alone. */
async function marksOf(user: SeededUser): Promise<string[]> {
  const tables = await exportOf(server, user.api);
  const own = Object.entries(OWNED_TABLES).filter(
    ([name, { erase }]) => erase !== 'UNSIGN' && name !== 'User',
  );
  const ids = own.flatMap(([name]) => tables[name] ?? []).map(({ id }) => String(id));
  return [
    user.mark,
    user.otherRuns.incognito.replace('Run_', ''),
    ...ids.filter((id) => id.length === 36),
  ];
}
const MARKS = await marksOf(marked);
const marksIn = (reply: unknown, marks = MARKS) => {
  const text = JSON.stringify(reply);
  return marks.filter((mark) => text.includes(mark));
};

const READS = readsOf(marked);

async function readAll(api: Api, reads = READS) {
  const replies = [];
  for (const read of reads) replies.push({ ...read, reply: await api.send(read.text) });
  return replies;
}

/** With a small selection, since the events are many. */
const wholeFeed = async (api: Api) => {
  const isLast = (event: unknown) => JSON.stringify(event).includes('"topic":"NEWSROOM"');
  const fields = '__typename topic subject { id } trade { id } runEvent { run { id } }';
  return collect(
    api.subscribe(`subscription { feed(after: "${String(start)}") { ${fields} } }`),
    isLast,
  );
};

describe('reading', () => {
  test('the routes find the data for its own user', async () => {
    const replies = await readAll(marked.api);
    const open = replies.filter(({ field }) =>
      isOpen('Query', field, OTHERS['another manager'].asker),
    );
    expect(
      open.filter(({ reply }) => reply.errors).map(({ name, reply }) => [name, reply.errors]),
    ).toEqual([]);
    expect(open.filter(({ reply }) => reply.data?.node === null).map(({ name }) => name)).toEqual(
      [],
    );
    const events = [];
    for (const id of [marked.ids.Run, marked.otherRuns.explained])
      events.push(await collect(follow(marked.api, 'runEvents', `runId: "${id}"`)));
    const seen = [open.map(({ reply }) => reply), events, await wholeFeed(marked.api)];
    const filled = filledIn(seen);
    expect(Object.keys(LINK_RULES).filter((link) => !filled.has(link))).toEqual([]);
    const listsOfNodes = open.filter(({ field }) => {
      const type = getNamedType(field.type);
      return isObjectType(type) && isPrivate(type) && 'nodes' in type.getFields();
    });
    const found = new Set<Field>();
    for (const { field, text, reply } of listsOfNodes) {
      // Totals hold no id, so they count as found when they differ from those of a user with nothing.
      const isTotals = field.name.endsWith('Totals');
      if (
        isTotals
          ? !isDeepStrictEqual(reply, await analyst.api.send(text))
          : marksIn(reply).length > 0
      )
        found.add(field);
    }
    expect(listsOfNodes.filter(({ field }) => !found.has(field)).map(({ name }) => name)).toEqual(
      [],
    );
  });

  test.for(Object.entries(OTHERS))('no route shows %s any of it', async ([who, { api, asker }]) => {
    // A neighbour's own rows lead on too, as to the previous decision on the same symbol.
    const own =
      who === 'another manager'
        ? readsOf(neighbour).filter(({ field }) => field.name === 'node')
        : [];
    const marks = asker.viewer.role === 'OWNER' ? MARKS : [...MARKS, marked.email];
    for (const { name, field, reply } of await readAll(api, [...READS, ...own])) {
      expect([name, marksIn(reply.data ?? null, marks)]).toEqual([name, []]);
      const refused = isOpen('Query', field, asker)
        ? undefined
        : [{ extensions: { code: 'FORBIDDEN' } }];
      expect({ name, errors: reply.errors }).toMatchObject({ name, errors: refused });
    }
    const user = `{ node(id: "${marked.id}") { ... on User { scopes behavior { tradeCount } } } }`;
    expect(await api.query(user)).toEqual({ scopes: null, behavior: null });
    expect(await api.query('{ viewer { role scopes } }')).toEqual({
      role: asker.viewer.role,
      scopes: asker.scopes,
    });
    expect(marksIn(await wholeFeed(api))).toEqual([]);
  });

  test.for(TRANSPORTS)(
    "nobody else can subscribe to a user's run or chat over %s",
    async (transport) => {
      const aimed = fieldsOf(schema.getSubscriptionType()).filter(
        (field) => targetsOf(field).length > 0,
      );
      for (const field of aimed)
        for (const Run of [marked.ids.Run ?? '', marked.otherRuns.incognito]) {
          const call = callOf(field, idsOf({ ...marked, ids: { ...marked.ids, Run } }));
          const events = owner.api.subscribe(
            `subscription { ${call} { __typename } }`,
            {},
            transport,
          );
          await expect(collect(events)).rejects.toThrow('NOT_FOUND');
        }
    },
  );

  test('a READ key reads all of it, changes nothing, and asks no outside service that charges', async () => {
    await marked.key.api.query('{ viewer { id } }');
    const [before, asked] = [
      await tableHashes(prisma),
      [model.requests.length, mem0.requests.length],
    ];
    expect(marksIn((await readAll(marked.key.api)).map(({ reply }) => reply))).toContain(
      marked.mark,
    );
    expect([model.requests.length, mem0.requests.length]).toEqual(asked);
    expect(await tableHashes(prisma)).toEqual(before);
  });
});

const AIMED = MUTATIONS.filter((field) =>
  targetsOf(field).some((name) => {
    const type = schema.getType(name);
    return name in marked.ids && isObjectType(type) && (isPrivate(type) || name === 'Run');
  }),
);

describe('changing', () => {
  test.for(Object.entries(CALLERS))(
    'what is closed to %s is refused, and changes nothing',
    async ([, { api, asker }]) => {
      await api.query('{ viewer { id } }');
      const before = await tableHashes(prisma);
      for (const field of MUTATIONS.filter((one) => !isOpen('Mutation', one, asker))) {
        // A file cannot be written into a query.
        const text = mutationOf(field, marked).replace(
          'mutation',
          field.name.match(/^tradesImport(Preview)?$/) ? 'mutation ($file: File!)' : '$&',
        );
        const reply = await (text.includes('$file')
          ? upload(server, api, text.replace('"none"', '$file'))
          : api.send(text));
        const refusal = new RegExp(`may (not )?use ${field.name}\\b`);
        expect(JSON.stringify(reply)).toMatch(refusal);
        expect(JSON.stringify(reply)).toMatch(
          field.name === 'ordersHalt' ? 'FORBIDDEN' : 'RefusedError',
        );
      }
      expect(await tableHashes(prisma)).toEqual(before);
    },
  );

  test("no mutation reaches another user's row, even for the owner", async () => {
    const before = await tableHashes(prisma);
    for (const { api } of [owner, neighbour]) {
      for (const field of AIMED) {
        const result = await api.query(mutationOf(field, marked));
        // It passes over ids that it does not know.
        const __typename =
          field.name === 'thesisAlertsDismiss' ? 'ThesisAlertDismissal' : 'NotFoundError';
        expect([field.name, result]).toMatchObject([field.name, { __typename }]);
      }
      expect(await api.cancel(marked.otherRuns.incognito)).toMatchObject({
        __typename: 'NotFoundError',
      });
      await api.query(
        `mutation { runDelete(input: { id: "${marked.otherRuns.incognito}" }) { __typename } }`,
      );
    }
    expect(await marked.api.read(marked.otherRuns.incognito, 'status')).toEqual({
      status: 'COMPLETED',
    });
    expect(await tableHashes(prisma)).toEqual(before);
  });

  test('signed out, every root field is refused', async () => {
    const nobody = apiOf(server);
    const texts = [
      ...READS.map(({ text }) => text),
      ...MUTATIONS.map((field) => mutationOf(field, marked)),
    ];
    for (const text of texts)
      expect(await nobody.send(text)).toMatchObject({
        errors: [{ extensions: { code: 'UNAUTHENTICATED' } }],
      });
    for (const field of fieldsOf(schema.getSubscriptionType()))
      for (const transport of TRANSPORTS) {
        const events = nobody.subscribe(
          `subscription { ${callOf(field, idsOf(marked))} { __typename } }`,
          {},
          transport,
        );
        // A socket is closed before any operation, and its close event has no message.
        const refusal = transport === 'SSE' ? /UNAUTHENTICATED|401/ : /^\{}$/;
        await expect(collect(events)).rejects.toThrow(refusal);
      }
  });

  test('the rules hold over a socket and in MCP', async () => {
    const overSocket = await collect(
      analyst.api.subscribe('mutation { memoriesClear { __typename } }'),
    );
    expect(overSocket).toEqual([{ __typename: 'RefusedError' }]);
    const [own, other] = await Promise.all(
      [marked.key, neighbour.key].map(({ key }) => mcpOf(server, 'owner', '2026', key)),
    );
    expect(await own?.refusal('analyze_stocks', { symbols: 'ZETA' })).toBe(
      'This API key may not use analyze_stocks, which needs the scope RESEARCH.',
    );
    expect(await own?.refusal('explain_move', { symbol: 'ZETA' })).toContain('RESEARCH');
    for (const run_id of [marked.ids.Run, marked.otherRuns.incognito]) {
      expect(await own?.refusal('get_run', { run_id })).toBeNull();
      expect(await other?.refusal('get_run', { run_id })).toBe('You have no run with that id.');
    }
    await Promise.all([own?.close(), other?.close()]);
  });

  test('only the owner trades at Alpaca, and a JOURNAL key cannot lift the cool-off', async () => {
    expect(await traderOf(marked.api).order(marked.ids.Order ?? '', 'broker')).toEqual({
      broker: 'BUILT_IN',
    });
    expect(await prisma.paperAccount.findMany({ where: { broker: 'ALPACA' } })).toMatchObject([
      { ownerId: owner.userId },
    ]);
    expect(alpaca.exchange.orders).toEqual([]);
    const { api } = await addKey(server, trader, ['JOURNAL']);
    expect(
      await api.query(
        'mutation { preferencesUpdate(input: { coolOffMinutes: null }) { ... on Error { message } } }',
      ),
    ).toEqual({ message: expect.stringContaining('scope TRADE') });
  });

  test('the autopilot takes no turn for one who may no longer trade', async () => {
    const where = { ownerId: trader.userId };
    await autopilotOf(trader.api).update({
      mode: 'DRY_RUN',
      simulated: true,
      candidateCount: 1,
      depth: 'FAST',
    });
    await mutate(owner.api, 'userUpdate', `id: "${trader.id}", role: ANALYST`);
    await prisma.autopilot.updateMany({ where, data: { dueAfter: new Date(0) } });
    await takeAutopilotTurns(server.desk);
    expect(await prisma.autopilotSession.count({ where })).toBe(0);
  });
});

const erase = (api: Api, input: string) =>
  api.query(
    `mutation { userDataDelete(input: { ${input} }) { ... on UserDataDeletion { accountClosed } ... on Error { message } } }`,
  );

describe("a user's own data", () => {
  test('the export has rows of every table, no secret, and nothing of anyone else', async () => {
    const tables = await exportOf(server, marked.api);
    const listed = Object.entries(OWNED_TABLES).filter(([, { only }]) => only?.length !== 0);
    expect(listed.map(([name]) => name).filter((name) => !tables[name]?.length)).toEqual([]);
    expect(tables.Trade).toContainEqual(
      expect.objectContaining({ note: marked.mark, quantity: '7', tradeDate: '2024-01-05' }),
    );
    const columns = Object.values(tables).flatMap(([row]) => Object.keys(row ?? {}));
    expect(columns.filter((name) => /hash|secret|password|token$/i.test(name))).toEqual([]);
    const secrets = ['SECRET', marked.key.key, marked.cookie.replace(/.*=/, '').slice(0, 20)];
    expect(marksIn(tables, [...secrets, neighbour.userId, ...(await marksOf(neighbour))])).toEqual(
      [],
    );

    const statusOf = async (api: Api, search?: string) =>
      (await requestExport(server, api, search)).status;
    expect([
      await statusOf(marked.key.api),
      await statusOf(apiOf(server)),
      await statusOf(marked.api, '?profile=demo'),
    ]).toEqual([403, 401, 403]);
  });

  test('an export of many pages has each row once', async () => {
    const runId = (neighbour.ids.Run ?? '').replace('Run_', '');
    const fact = await prisma.fact.findFirstOrThrow({ where: { runId } });
    await prisma.fact.createMany({
      data: Array.from({ length: 1200 }, (_, index) => ({ ...fact, key: `a "key" ${index}` })),
    });
    const { Fact: facts = [] } = await exportOf(server, neighbour.api);
    const count = await prisma.fact.count({ where: { run: { ownerId: neighbour.userId } } });
    expect([facts.length, new Set(facts.map((row) => JSON.stringify(row))).size]).toEqual([
      count,
      count,
    ]);
  });

  test('closing an account stops its work and leaves nothing of it, and nobody can tell what it held', async () => {
    const privateReads = READS.filter(
      ({ field }) =>
        objectTypesOf(schema, getNamedType(field.type)).some(isPrivate) &&
        !/^(node|newsletter)/.test(field.name),
    );
    const seenByAnother = async () =>
      (await readAll(analyst.api, privateReads)).map(({ name, reply }) => [name, reply.data]);
    const [seen, kept] = [await seenByAnother(), await exportOf(server, neighbour.api)];
    expect(await erase(marked.api, 'confirm: "yes", closeAccount: true')).toEqual({
      message: expect.stringContaining('the word DELETE'),
    });
    const [asked, hungUp] = [createGate(), createGate()];
    model.respond = ({ signal }) => {
      asked.open();
      signal.addEventListener('abort', hungUp.open);
      return hungUp.opened;
    };
    await marked.api.start('analyze', { symbols: ['ZETA'], depth: 'FAST' });
    await asked.opened;
    const feed = marked.key.api.subscribe(
      `subscription { feed(after: "${String(start)}") { cursor } }`,
    );
    await feed.next();
    expect(JSON.stringify([...mem0.held.values()])).toContain(marked.mark);

    expect(await erase(marked.api, 'confirm: "DELETE", closeAccount: true')).toEqual({
      accountClosed: true,
    });
    await hungUp.opened;
    await expect(collect(feed)).rejects.toThrow(/UNAUTHENTICATED|4401/);
    await expect.poll(() => marksIn([...mem0.held.values()], [marked.userId])).toEqual([]);
    await expect
      .poll(() => tablesHolding(prisma, [...MARKS, marked.userId, marked.email]))
      .toEqual([]);
    expect(
      await analyst.api.query(
        `{ node(id: "${marked.ids.Draft}") { ... on Draft { status actions { kind actor { name } } } } }`,
      ),
    ).toMatchObject({
      status: 'DECLINED',
      actions: expect.arrayContaining([{ kind: 'DECLINED', actor: null }]),
    });
    expect(await seenByAnother()).toEqual(seen);
    expect(await exportOf(server, neighbour.api)).toEqual(kept);
  });

  test('the mutations that missed did aim at real rows', async () => {
    model.respond = undefined;
    const removes = ({ name }: Field) => Number(/Delete|Undo/.test(name));
    for (const field of AIMED.toSorted((one, other) => removes(one) - removes(other)))
      expect([
        field.name,
        await neighbour.api.query(mutationOf(field, neighbour)),
      ]).not.toMatchObject([field.name, { __typename: 'NotFoundError' }]);
  });

  test("erasing keeps the account, its keys and today's cost, and nothing else", async () => {
    const spent = () => neighbour.api.query('{ budget { spentToday { amount } } }');
    await expect.poll(() => prisma.run.count({ where: { finishedAt: null } })).toBe(0);
    const before = await spent();
    expect(await erase(neighbour.api, 'confirm: "DELETE"')).toEqual({ accountClosed: false });
    expect(await spent()).toEqual(before);
    expect(before).not.toEqual({ spentToday: { amount: '0' } });
    await expect.poll(() => mem0.held.size).toBe(0);
    expect(await tablesHolding(prisma, [neighbour.mark])).toEqual([]);
    await expect
      .poll(() => tablesHolding(prisma, [neighbour.userId]))
      .toEqual(['ApiKey', 'Credential', 'Event', 'ModelCall', 'SignInSession', 'User']);
    expect(await neighbour.api.query('{ trades { totalCount } }')).toEqual({ totalCount: 0 });
    await traderOf(neighbour.api).place({ symbol: 'ACME.DEMO', notional: '500' });
  });

  test('the owner keeps the account, and orders at Alpaca are left there only on request', async () => {
    alpaca.exchange.now = () => server.desk.clock.now();
    await traderOf(owner.api).place({
      symbol: 'QUIL',
      quantity: '1',
      type: 'LIMIT',
      limitPrice: '1',
    });
    expect(
      await owner.api.query('{ dataDeletionPreview { canCloseAccount openAlpacaOrderCount } }'),
    ).toEqual({ canCloseAccount: false, openAlpacaOrderCount: 1 });
    const message = z.object({ message: z.string() });
    expect(
      message.parse(await erase(owner.api, 'confirm: "DELETE", closeAccount: true')).message,
    ).toContain('keep their accounts');
    expect(message.parse(await erase(owner.api, 'confirm: "DELETE"')).message).toContain(
      'an open order at Alpaca',
    );
    expect(await traderOf(owner.api).orderCount()).toBe(1);

    expect(await erase(owner.api, 'confirm: "DELETE", leaveAlpacaOrders: true')).toEqual({
      accountClosed: false,
    });
    expect(await traderOf(owner.api).orderCount()).toBe(0);
    expect(
      await owner.api.query(
        'mutation { accountReconcile(input: {}) { ... on AccountStatus { drift } } }',
      ),
    ).toEqual({ drift: [expect.stringContaining('QUIL')] });
  });
});
