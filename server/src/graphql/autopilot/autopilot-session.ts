import { timelineOf } from '../../db/autopilot/session-rows.ts';
import { newestFirst } from '../../db/paging.ts';
import { summaryOf } from '../../domain/autopilot/session.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, pageOf } from '../connections.ts';
import type { Context } from '../context.ts';
import { MoneyType, usd } from '../money.ts';
import { loadSessionOrders } from '../orders/load-orders.ts';
import { OrderObject } from '../orders/order.ts';
import { loadRun } from '../runs/load-runs.ts';
import { RunType } from '../runs/run.ts';
import { CandidateType } from './autopilot-candidate.ts';
import { SessionStatusEnum, StageEnum } from './autopilot-enums.ts';

async function loadCandidates({ desk }: Context, id: string) {
  const session = desk.prisma.autopilotSession.findUnique({ where: { id } });
  return (await session.candidates({ orderBy: { position: 'asc' } })) ?? [];
}

export const SessionType = builder.prismaNode('AutopilotSession', {
  description:
    'One pass of the autopilot: it checks the account, picks candidates, analyses them and orders. Private to its owner.',
  id: { field: 'id' },
  nullable: true,
  fields: (t) => ({
    status: t.expose('status', { type: SessionStatusEnum, description: 'Where it stands.' }),
    stage: t.expose('stage', { type: StageEnum, description: 'The furthest part that it began.' }),
    dryRun: t.exposeBoolean('dryRun', { description: 'It places no order.' }),
    simulated: t.exposeBoolean('simulated', { description: 'It works on the demo market.' }),
    scheduled: t.boolean({
      description: 'The schedule started it, and not "Run now".',
      resolve: ({ turn }) => turn !== null,
    }),
    asOf: t.expose('asOf', { type: 'DateTime', description: 'When it began, in market time.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'The same, in real time.' }),
    deadline: t.expose('deadline', {
      type: 'DateTime',
      description: 'When it is cancelled if it has not ended, in real time.',
    }),
    finishedAt: t.expose('finishedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'In real time; null until it ends.',
    }),
    overdue: t.exposeBoolean('overdue', {
      description: 'It was cancelled at its deadline, which counts as a failure.',
    }),
    reason: t.exposeString('reason', {
      nullable: true,
      description: 'Why it failed, or was cancelled or skipped; otherwise null.',
    }),
    errors: t.exposeStringList('errors', {
      description: "What went wrong without ending it. A symbol's own failure is on its candidate.",
    }),
    summary: t.string({
      nullable: true,
      description: 'What it did, in a sentence or two; null until it ends.',
      resolve: async ({ id, finishedAt, reason }, _args, context) =>
        finishedAt && summaryOf(await loadCandidates(context, id), reason),
    }),
    equity: t.field({
      type: MoneyType,
      nullable: true,
      description: "The account's, when the session first read it; null if it never did.",
      resolve: ({ equity }) => usd(equity?.toFixed() ?? null),
    }),
    run: t.field({
      type: RunType,
      nullable: true,
      description: 'Its one analysis; null until it starts, with none, and once that is deleted.',
      resolve: ({ runId }, _args, context) => loadRun(context, runId),
    }),
    candidates: t.field({
      type: [CandidateType],
      description: 'Held symbols first, then the picks, then those that the cooldown held out.',
      async resolve({ id, runId }, _args, context) {
        const candidates = await loadCandidates(context, id);
        const ordered = candidates.some(({ outcome }) => outcome === 'ORDERED');
        const orders = ordered ? await loadSessionOrders(context, id) : [];
        return candidates.map((candidate) => ({
          ...candidate,
          runId,
          order: orders.find(({ symbol }) => symbol === candidate.symbol) ?? null,
        }));
      },
    }),
    orders: t.field({
      type: [OrderObject],
      description: 'As they were placed: sells first. At most one for each symbol.',
      resolve: ({ id }, _args, context) => loadSessionOrders(context, id),
    }),
  }),
});

const SessionConnection = connectionOf(SessionType);

builder.queryField('autopilotSessions', (t) =>
  t.field({
    type: SessionConnection,
    description:
      "The viewer's, the latest first. A practice shows only its own, and real time none of those.",
    args: {
      ...pageArgs,
      status: t.arg({ type: [SessionStatusEnum], description: 'Empty or absent: every status.' }),
    },
    resolve(_root, args, { desk, viewer }) {
      const where = {
        ownerId: viewer.id,
        timeline: timelineOf(desk),
        ...(args.status?.length ? { status: { in: args.status } } : {}),
      };
      return pageOf(
        {
          page: (request) => desk.prisma.autopilotSession.findMany(newestFirst(where, request)),
          count: () => desk.prisma.autopilotSession.count({ where }),
        },
        args,
      );
    },
  }),
);

builder.objectField(OrderObject, 'autopilotSession', (t) =>
  t.field({
    type: SessionType,
    nullable: true,
    description: "The session that placed it; null for an order of the trader's own.",
    resolve: ({ autopilotSessionId: id }, _args, { desk }) =>
      id === null ? null : desk.prisma.autopilotSession.findUnique({ where: { id } }),
  }),
);

builder.objectField(RunType, 'autopilotSession', (t) =>
  t.field({
    type: SessionType,
    nullable: true,
    description: 'The session that started it; null for any other run.',
    resolve: ({ id, incognito }, _args, { desk }) =>
      incognito ? null : desk.prisma.autopilotSession.findUnique({ where: { runId: id } }),
  }),
);
