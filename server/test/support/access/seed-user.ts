import { z } from 'zod';
import { addKey, type Person } from '../accounts.ts';
import { autopilotOf } from '../autopilot.ts';
import { backtesterOf } from '../backtests.ts';
import { coachOf } from '../coach-chat.ts';
import { FOLDER_STORY } from '../market-folder.ts';
import type { ModelServer } from '../model-server.ts';
import { mutate } from '../mutate.ts';
import { addTrade } from '../newsletter.ts';
import { scannerOf } from '../scans.ts';
import type { TestServer } from '../test-server.ts';
import { decideBuy } from '../theses.ts';
import { traderOf } from '../trader.ts';
import { collect } from '../api.ts';
import type { Ids } from './operations.ts';

const withId = z.object({ id: z.string() });
const keyIn = (id: string) => id.replace(/^[A-Za-z]+_/, '');
const { symbol, earningsDay } = FOLDER_STORY;

/** Rows that only time or a particular file would bring about. */
async function storeRareRows(
  { desk }: TestServer,
  {
    ownerId,
    mark,
    decisionId,
    receiver,
  }: Record<'ownerId' | 'mark' | 'decisionId' | 'receiver', string>,
) {
  const { prisma } = desk;
  const at = new Date(desk.clock.now());
  const terms = {
    account: mark,
    symbol: 'QUIL',
    side: 'BUY',
    quantity: 3,
    currency: 'USD',
    price: 20,
  } as const;
  const tradeImport = await prisma.tradeImport.create({
    data: {
      ownerId,
      complete: true,
      writtenAt: at,
      fileName: `${mark}.csv`,
      accounts: [mark],
      added: 1,
      duplicates: 0,
      skippedCount: 0,
      skipped: [],
      trades: { create: { ...terms, ownerId, tradeDate: new Date('2024-01-08') } },
      splits: { create: { account: mark, symbol: 'QUIL', date: new Date('2023-01-09'), ratio: 2 } },
      overlaps: { create: { positions: [] } },
    },
  });
  const warning = await prisma.orderWarning.create({
    data: {
      ownerId,
      practiceId: desk.practice?.id,
      occasion: mark,
      habit: 'FOMO_BUY',
      symbol,
      side: 'BUY',
      message: mark,
      tradeIds: [],
      shownAt: at,
      endsAt: at,
    },
  });
  const alert = await prisma.thesisAlert.create({
    data: {
      decisionId,
      triggerKey: 'STOP',
      reading: 'CLOSE',
      day: at,
      metAt: at,
      source: mark,
      level: 1,
      value: 1,
    },
  });
  const webhook = await prisma.webhook.create({
    include: { deliveries: true },
    data: {
      ownerId,
      name: mark,
      url: `${receiver}/SECRET-address`,
      secret: 'whsec_SECRET',
      format: 'JSON',
      status: 'PAUSED',
      topics: ['ORDER'],
      symbols: [],
      cursor: await desk.events.presentCursor(),
      deliveries: {
        create: { type: 'order', thread: mark, text: mark, payload: '{}', status: 'FAILED' },
      },
    },
  });
  const { id: accountId } = await prisma.paperAccount.findFirstOrThrow({ where: { ownerId } });
  await prisma.equityMark.create({ data: { accountId, date: at, equity: 1 } });
  return {
    TradeImport: tradeImport.id,
    OrderWarning: warning.id,
    ThesisAlert: alert.id,
    Webhook: webhook.id,
    WebhookDelivery: webhook.deliveries[0]?.id,
  };
}

/**
 * Gives a manager a row in every table that a user can have one in, with `mark` in what they write.
 * The server has the seeded folder, the model and a practice clock at the folder's end.
 */
export async function seedUser(
  server: TestServer,
  model: ModelServer,
  person: Person,
  mark: string,
) {
  const { api, userId: ownerId } = person;
  const { prisma } = server.desk;
  const idOf = async (mutation: string, type: string) =>
    withId.parse(
      await api.query(
        `mutation { ${mutation} { ... on ${type} { id } ... on Error { message } } }`,
      ),
    ).id;
  const FAST = { symbols: [symbol], depth: 'FAST' };
  const decided = { fields: { action: 'BUY', confidence: 0.7, size: 0.02, thesis: mark } };
  const answer = () => void (model.respond = ({ agent }) => (agent === 'manager' ? decided : {}));

  model.respond = ({ agent }) => (agent === 'manager' ? { status: 400 } : {});
  const failed = await api.finish('analyze', { ...FAST, asOf: '2024-02-23T21:00:00Z' });
  answer();
  const retry = await idOf(`runRetry(input: { id: "${failed}" })`, 'Run');
  await collect(api.events(retry));
  const decision = await decideBuy(server, api, symbol, { stop: 1, target: 9000, closeBelow: 1 });
  const rare = await storeRareRows(server, {
    ownerId,
    mark,
    decisionId: keyIn(decision.id),
    receiver: model.baseUrl,
  });
  await prisma.riskFlag.create({
    data: {
      decisionId: keyIn(decision.id),
      rank: 0,
      rule: 'MIN_CASH',
      effect: 'OVERRIDE',
      message: mark,
    },
  });
  await addTrade(
    api,
    mark,
    `symbol: "${symbol}", side: BUY, quantity: "7", price: "9", currency: "USD", tradeDate: "2024-01-05", note: "${mark}"`,
  );
  await mutate(api, 'watchlistAdd', 'symbol: "QUIL"');
  await coachOf(api).ask(`I am saving for a mortgage. ${mark}`);
  await mutate(api, 'chatSend', `decisionId: "${decision.id}", text: "${mark}"`);
  const explained = await api.finish('explain', { symbol, date: earningsDay });
  const scan = await scannerOf(api).finish({
    symbols: [symbol],
    date: FOLDER_STORY.unexplainedDay,
  });
  const { moveId } = await prisma.run.findUniqueOrThrow({ where: { id: keyIn(explained) } });
  const draft = await prisma.draft.findFirstOrThrow({
    where: { moveId: moveId ?? '', status: 'PENDING' },
  });
  await mutate(api, 'draftDecline', `id: "Draft_${draft.id}"`);
  const fact = await idOf(
    `factAdd(input: { moveId: "Move_${moveId}", text: "It makes robots.", source: "Its site" })`,
    'AddedFact',
  );
  await mutate(api, 'newsletterMark', `moveId: "Move_${moveId}", read: true`);
  await traderOf(api).place({ symbol: 'ACME.DEMO', notional: '500' });
  const order = await traderOf(api).place({
    symbol,
    quantity: '1',
    type: 'LIMIT',
    limitPrice: '1',
    timeInForce: 'UNTIL_CANCELLED',
    decisionId: decision.id,
  });
  await autopilotOf(api).update({ candidateCount: 1, depth: 'FAST', simulated: true });
  const session = await autopilotOf(api).run({ dryRun: true });
  const backtest = await backtesterOf(api).finish({
    symbols: [symbol],
    from: '2024-05-01',
    to: '2024-05-17',
    news: false,
  });
  const key = await addKey(server, person, ['READ']);
  const incognito = await api.finish('analyze', { ...FAST, incognito: true });

  const first = async (list: string) =>
    z
      .object({ nodes: z.tuple([withId]).rest(withId) })
      .parse(await api.query(`{ ${list} { nodes { id } } }`)).nodes[0].id;
  const days = z.object({ decisions: z.object({ nodes: z.array(withId) }) });
  const ids: Ids = {
    ...Object.fromEntries(Object.entries(rare).map(([type, id]) => [type, `${type}_${id}`])),
    AddedFact: fact,
    ApiKey: key.id,
    AutopilotSession: session.id,
    Backtest: backtest,
    BacktestDecision:
      days.parse(await backtesterOf(api).read(backtest, 'decisions { nodes { id } }')).decisions
        .nodes[0]?.id ?? '',
    Call: await first('calls'),
    ChatMessage: await first('coachChat'),
    Decision: decision.id,
    Draft: `Draft_${draft.id}`,
    Memory: await first('memories'),
    Move: `Move_${moveId}`,
    Order: order,
    RoundTrip: await first('roundTrips'),
    Run: decision.runId,
    Scan: scan,
    Trade: await first('trades'),
    User: person.id,
  };
  return { ...person, mark, ids, key, otherRuns: { failed, retry, explained, incognito } };
}

export type SeededUser = Awaited<ReturnType<typeof seedUser>>;
