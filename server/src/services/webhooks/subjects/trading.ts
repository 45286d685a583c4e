import { timelineOf } from '../../../db/autopilot/session-rows.ts';
import { decimalFrom } from '../../../db/columns.ts';
import { writeExact, writeMoney } from '../../../domain/money/exact.ts';
import { counted } from '../../../domain/text/formats.ts';
import { globalId } from '../../../domain/webhooks/message.ts';
import { inWords, PROGRESS, sentences, type Reporter } from './reporter.ts';

/** Beside its fills, a chat hears only of an order that came to nothing or is in doubt. */
const SETBACKS = ['REJECTED', 'CANCELLED', 'EXPIRED', 'UNKNOWN'];

const portfolioPath = (simulated: boolean) => `/portfolio?account=${simulated ? 'demo' : 'real'}`;

export const reportOrder: Reporter = async ({ prisma }, { subjectId, tradeId }) => {
  const order = await prisma.order.findUnique({
    where: { id: subjectId },
    include: { account: true, trades: { where: { id: tradeId ?? '' } } },
  });
  if (!order) return null;
  const { symbol, side, type, status, reason, currency, account, decisionId } = order;
  const [trade] = order.trades;
  const fill = trade && {
    id: globalId('Trade', trade.id),
    quantity: trade.quantity.toFixed(),
    price: trade.price.toFixed(),
    executedAt: trade.executedAt,
  };
  const byAutopilot = order.autopilotSessionId !== null;
  const who = order.protectsId ? 'Your protective stop' : byAutopilot ? 'The autopilot' : 'You';
  const standing = status === 'UNKNOWN' ? 'has no answer from the broker' : `is ${inWords(status)}`;
  return {
    sentence: fill
      ? `${who} ${side === 'BUY' ? 'bought' : 'sold'} ${writeExact(fill.quantity)} ${symbol} at ${writeMoney(fill.price, currency)}, on paper.`
      : sentences(`The paper order to ${inWords(side)} ${symbol} ${standing}.`, reason),
    path: portfolioPath(account.simulated),
    subject: {
      id: globalId('Order', order.id),
      decisionId: decisionId && globalId('Decision', decisionId),
      symbol,
      side,
      type,
      status,
      reason,
      currency,
      quantity: decimalFrom(order.quantity),
      notional: decimalFrom(order.notional),
      filledQuantity: order.filledQuantity.toFixed(),
      byAutopilot,
      fill: fill ?? null,
    },
    quiet: !fill && !SETBACKS.includes(status),
    // Two fills can read alike.
    thread: fill?.id,
    practice: account.practiceId !== null,
  };
};

export const reportAccounts: Reporter = async ({ prisma, practice }, { subjectId }) => {
  const open = { slot: { not: null }, practiceId: practice?.id ?? null };
  const user = await prisma.user.findUnique({
    where: { id: subjectId },
    select: { ordersHalted: true, paperAccounts: { where: open, orderBy: { id: 'asc' } } },
  });
  if (!user) return null;
  const { ordersHalted } = user;
  const problems = user.paperAccounts.flatMap(({ problem, drift }) => problem ?? drift);
  return {
    sentence: sentences(
      `Your paper accounts changed. New orders are ${ordersHalted ? 'halted' : 'not halted by you'}.`,
      ...problems,
    ),
    path: '/portfolio',
    subject: { ordersHalted, problems },
    practice: practice !== null,
  };
};

const MODES = { OFF: 'off', DRY_RUN: 'on, in dry runs', TRADING: 'on, and trading on paper' };

export const reportAutopilot: Reporter = async (desk, { ownerId }) => {
  const autopilot = await desk.prisma.autopilot.findFirst({
    where: { ownerId: ownerId ?? '', timeline: timelineOf(desk) },
  });
  if (!autopilot) return null;
  const { mode, pauseReason, pauseMessage, simulated } = autopilot;
  return {
    sentence: pauseReason
      ? sentences('The autopilot has paused itself.', pauseMessage)
      : `The autopilot is ${MODES[mode]}.`,
    path: '/autopilot',
    subject: { mode, pauseReason, pauseMessage },
    simulated,
    practice: desk.practice !== null,
  };
};

export const reportSession: Reporter = async ({ prisma }, { subjectId }) => {
  const session = await prisma.autopilotSession.findUnique({
    where: { id: subjectId },
    include: {
      candidates: {
        where: { outcome: { in: ['ORDERED', 'WOULD_ORDER'] } },
        select: { symbol: true, side: true },
        orderBy: { position: 'asc' },
      },
    },
  });
  if (!session) return null;
  const { status, stage, reason, dryRun, simulated, runId, candidates: orders } = session;
  const id = globalId('AutopilotSession', session.id);
  const listed = orders.map(({ side, symbol }) => sentences(side, symbol)).join(', ');
  return {
    sentence: sentences(
      `The autopilot's ${dryRun ? 'dry run' : 'session'} ${PROGRESS[status]}.`,
      reason,
      orders.length > 0 &&
        `It ${dryRun ? 'would have placed' : 'placed'} ${counted(orders.length, 'paper order')}: ${listed}.`,
    ),
    path: `/autopilot/${id}`,
    subject: { id, runId: runId && globalId('Run', runId), status, stage, reason, dryRun, orders },
    quiet: status !== 'FAILED' && (session.finishedAt === null || orders.length === 0),
    simulated,
    practice: session.timeline !== timelineOf({ practice: null }),
  };
};
