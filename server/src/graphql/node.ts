import { timelineOf } from '../db/autopilot/session-rows.ts';
import { findImport } from '../db/imports/import-rows.ts';
import { findOrder } from '../db/orders/order-rows.ts';
import { ownScopeOf } from '../db/practice/own-scope.ts';
import { findBacktest } from '../services/backtests/backtest-status.ts';
import { findDecision } from '../services/backtests/read-decisions.ts';
import { knownScans } from '../services/scans/scan-status.ts';
import { knownMoves } from '../services/moves/known-moves.ts';
import { builder } from './builder.ts';
import type { Context } from './context.ts';
import { decodeGlobalID } from './global-id.ts';
import { loadCall } from './grading/load-calls.ts';
import { loadDecision, loadRun } from './runs/load-runs.ts';
import { loadTrades } from './trades/load-record.ts';
import { loadRoundTrip } from './trades/round-trip.ts';

/** How each kind of node is fetched, as the viewer may see it. */
const LOADERS = new Map<
  string,
  (context: Context, id: string) => Promise<object | null | undefined>
>([
  ['Run', loadRun],
  ['Decision', loadDecision],
  ['Call', loadCall],
  [
    'Move',
    ({ desk }, id) => desk.prisma.move.findUnique({ where: { id }, include: { instrument: true } }),
  ],
  [
    'Draft',
    ({ desk }, id) => desk.prisma.draft.findFirst({ where: { id, move: knownMoves(desk) } }),
  ],
  ['Trade', async (context, id) => (await loadTrades(context, [id]))[0]],
  ['RoundTrip', loadRoundTrip],
  ['TradeImport', ({ desk, viewer }, id) => findImport(desk.prisma, { id, ownerId: viewer.id })],
  [
    'ChatMessage',
    ({ desk, viewer }, id) =>
      desk.prisma.chatMessage.findFirst({ where: { id, ownerId: viewer.id } }),
  ],
  ['Memory', async ({ desk, viewer }, id) => (await desk.memories.find(viewer.id, [id]))[0]],
  ['Order', ({ desk, viewer }, id) => findOrder(desk.prisma, { id, ownerId: viewer.id })],
  [
    'OrderWarning',
    ({ desk, viewer }, id) =>
      desk.prisma.orderWarning.findFirst({ where: { id, ownerId: viewer.id } }),
  ],
  [
    'AutopilotSession',
    ({ desk, viewer }, id) =>
      desk.prisma.autopilotSession.findFirst({
        where: { id, ownerId: viewer.id, timeline: timelineOf(desk) },
      }),
  ],
  ['Scan', ({ desk }, id) => desk.prisma.scan.findFirst({ where: { id, ...knownScans(desk) } })],
  [
    'ThesisAlert',
    ({ desk, viewer }, id) =>
      desk.prisma.thesisAlert.findFirst({ where: { id, watch: ownScopeOf(desk, viewer.id) } }),
  ],
  [
    'Webhook',
    ({ desk, viewer }, id) => desk.prisma.webhook.findFirst({ where: { id, ownerId: viewer.id } }),
  ],
  [
    'WebhookDelivery',
    ({ desk, viewer }, id) =>
      desk.prisma.webhookDelivery.findFirst({ where: { id, webhook: { ownerId: viewer.id } } }),
  ],
  ['Backtest', ({ desk, viewer }, id) => findBacktest(desk, viewer.id, id)],
  ['BacktestDecision', ({ desk, viewer }, id) => findDecision(desk, viewer.id, id)],
  ['User', ({ desk }, id) => desk.prisma.user.findUnique({ where: { id } })],
]);

export async function loadNode(
  context: Context,
  typename: string,
  id: string,
): Promise<object | null> {
  const node = await LOADERS.get(typename)?.(context, id);
  return node ? { ...node, __typename: typename } : null;
}

builder.queryField('node', (t) =>
  t.field({
    type: builder.nodeInterfaceRef(),
    nullable: true,
    description: 'Null when there is none, or the viewer may not see it.',
    args: { id: t.arg.id({ required: true, description: 'The `id` of any node.' }) },
    resolve(_root, args, context) {
      const { typename, id } = decodeGlobalID(args.id);
      return loadNode(context, typename, id);
    },
  }),
);
