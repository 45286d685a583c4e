import { timelineOf } from '../../src/db/autopilot/session-rows.ts';
import { readTheses } from '../../src/services/theses/read-theses.ts';
import type { Api } from './api.ts';
import { backtesterOf } from './backtests.ts';
import { mutate } from './mutate.ts';
import type { TestServer } from './test-server.ts';
import { HEADER, importerOf } from './trade-files.ts';
import { traderOf } from './trader.ts';

/** After every day of `ROUNDS`, and after the windows of their calls. */
export const BUSY_NOW = '2022-08-01T12:00:00Z';

/** Unusual days of the demo market. The first has news, so that one round has every kind of row. */
export const ROUNDS = [
  { symbol: 'NIMB.DEMO', date: '2022-05-04' },
  { symbol: 'KEST.DEMO', date: '2022-03-24' },
  { symbol: 'VOLM.DEMO', date: '2022-05-16' },
] as const;

type Round = (typeof ROUNDS)[number];

const keyIn = (id: string) => id.replace(/^\w+_/, '');

/** An explained move, a graded decision on the day after it, and a filled order on that decision. */
export async function addTrail(server: TestServer, api: Api, { symbol, date }: Round) {
  const { prisma } = server.desk;
  await api.finish('explain', { symbol, date, personas: ['buffett'] });
  const asOf = new Date(Date.parse(date) + 36 * 3_600_000).toISOString();
  const runId = keyIn(await api.finish('analyze', { symbols: [symbol], asOf }));
  const decision = await prisma.decision.findFirstOrThrow({ where: { runId } });
  // A replay cannot be ordered, and only a replay has a grade at once.
  const orderId = keyIn(await traderOf(api).place({ symbol, quantity: '2' }));
  const order = await prisma.order.update({
    where: { id: orderId },
    data: { decisionId: decision.id },
  });
  return { decision, order };
}

async function addPlatformRows({ desk }: TestServer, ownerId: string, name: string) {
  const { prisma } = desk;
  const texts = {
    node: '',
    agent: '',
    role: '',
    model: '',
    promptHash: '',
    systemPrompt: '',
    userPrompt: '',
    reply: '',
  };
  await prisma.user.create({
    data: { name, calls: { create: { ...texts, source: 'MODEL', charge: 0 } } },
  });
  await prisma.apiKey.create({
    data: { ownerId, name, hash: name, prefix: name, scopes: ['READ'] },
  });
  await prisma.invitation.create({
    data: { hash: name, role: 'TRADER', expiresAt: new Date('2999-01-01') },
  });
  const delivery = { type: '', thread: '', text: '', payload: '{}', status: 'DELIVERED' } as const;
  await prisma.webhook.create({
    data: {
      ownerId,
      name,
      url: 'http://127.0.0.1/',
      secret: '',
      format: 'JSON',
      status: 'PAUSED',
      cursor: await desk.events.presentCursor(),
      deliveries: { create: delivery },
    },
  });
}

/** One more of everything that a list can hold. What takes a market's whim is stored directly. */
export async function addRound(server: TestServer, api: Api, round: Round): Promise<void> {
  const { desk } = server;
  const { prisma } = desk;
  const { symbol, date } = round;
  const { decision, order } = await addTrail(server, api, round);
  const { ownerId, placedAt: at } = order;
  const practiceId = desk.practice?.id;
  const runId = keyIn(await api.finish('analyze', { symbols: [symbol], depth: 'FAST' }));
  const stopId = keyIn(
    await traderOf(api).place({
      symbol,
      side: 'SELL',
      type: 'STOP',
      stopPrice: '1',
      quantity: '1',
    }),
  );
  await prisma.order.update({ where: { id: stopId }, data: { protectsId: order.id } });
  const session = await prisma.autopilotSession.create({
    data: {
      ownerId,
      runId,
      timeline: timelineOf(desk),
      dryRun: false,
      simulated: true,
      status: 'COMPLETED',
      errors: [],
      asOf: at,
      createdAt: at,
      deadline: at,
      finishedAt: at,
      candidates: { create: { symbol, position: 0, origin: 'HELD', outcome: 'ORDERED' } },
    },
  });
  await prisma.order.update({
    where: { id: order.id },
    data: { protectiveStopPrice: 1, autopilotSessionId: session.id },
  });
  await prisma.orderWarning.create({
    data: {
      ownerId,
      practiceId,
      symbol,
      orderId: order.id,
      occasion: symbol,
      habit: 'FOMO_BUY',
      side: 'BUY',
      message: 'A warning.',
      tradeIds: [],
      shownAt: at,
      endsAt: at,
    },
  });
  const [thesis] = await readTheses(desk, ownerId, { decision: { runId } });
  const [trigger] = thesis?.triggers ?? [];
  if (!thesis || !trigger) throw new Error(`The decision on ${symbol} has nothing to watch`);
  await prisma.thesisAlert.createMany({
    data: {
      decisionId: thesis.decisionId,
      triggerKey: trigger.key,
      reading: 'CLOSE',
      day: at,
      metAt: at,
    },
    skipDuplicates: true,
  });
  const move = await prisma.move.findFirstOrThrow({ where: { symbol } });
  await prisma.scan.create({
    data: {
      startedById: ownerId,
      status: 'COMPLETED',
      asOf: at,
      symbols: [symbol],
      findings: { create: { moveId: move.id } },
      failures: { create: { symbol, message: 'A failure.' } },
    },
  });
  await prisma.draft.updateMany({
    where: { moveId: move.id },
    data: { status: 'APPROVED', approvedAt: at, postedAt: at },
  });
  await mutate(api, 'chatSend', `decisionId: "Decision_${decision.id}", text: "Why?"`);
  await mutate(api, 'chatSend', 'text: "What did I ask about my losses before?"');
  const memories = await prisma.memory.findMany({ where: { ownerId }, select: { id: true } });
  await prisma.chatMessage.updateMany({
    where: { author: 'COACH' },
    data: {
      grounds: {
        facts: [],
        tradeIds: [],
        memoryIds: memories.map(({ id }) => id),
        memoryProblem: null,
      },
    },
  });
  await addPlatformRows(server, ownerId, symbol);
  await importerOf(server).add(
    `${HEADER}\n${date},${symbol},BUY,2,10,1,USD\n${date},${symbol},SELL,1,12,1,USD\nbroken`,
    { account: symbol },
  );
  await backtesterOf(api).finish({
    symbols: [symbol],
    from: '2022-01-03',
    to: '2022-01-12',
    depth: 'FAST',
  });
}
