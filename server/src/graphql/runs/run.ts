import { NotFoundError } from '../../domain/failures/refusals.ts';
import { isSimulated } from '../../domain/market/instrument.ts';
import type { Run } from '../../domain/runs/run.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { resultUnion } from '../errors.ts';
import { keyOf } from '../global-id.ts';
import { EngineEnum } from './engine.ts';
import { loadRun } from './load-runs.ts';
import { DepthEnum, OutlookEnum, RunKindEnum, RunPurposeEnum, RunStatusEnum } from './run-enums.ts';

export const RunType = builder.objectRef<Run>('Run');

builder.node(RunType, {
  description: 'One pass through a pipeline. Private to its owner, unless its purpose is NEWSROOM.',
  id: { resolve: (run) => run.id },
  fields: (t) => ({
    kind: t.field({
      type: RunKindEnum,
      description: 'Its pipeline.',
      resolve: ({ request }) => request.kind,
    }),
    purpose: t.expose('purpose', { type: RunPurposeEnum, description: 'For whom it works.' }),
    status: t.expose('status', {
      type: RunStatusEnum,
      description:
        'COMPLETED when at least one symbol got its result; the others are in `failures`.',
    }),
    engine: t.expose('engine', { type: EngineEnum, description: 'Fixed when it was asked for.' }),
    symbols: t.exposeStringList('symbols', {
      description: 'As their source spells them. An EXPLAIN run has one.',
    }),
    simulated: t.boolean({
      description: 'Every symbol is from the demo market.',
      resolve: ({ symbols }) => symbols.every(isSimulated),
    }),
    date: t.field({
      type: 'Date',
      nullable: true,
      description: 'The day to explain. Null for ANALYZE.',
      resolve: ({ request }) => (request.kind === 'EXPLAIN' ? request.date : null),
    }),
    personas: t.stringList({
      nullable: true,
      description: 'The keys of the voices that were asked for. Null for ANALYZE.',
      resolve: ({ request }) => (request.kind === 'EXPLAIN' ? request.personaKeys : null),
    }),
    depth: t.field({
      type: DepthEnum,
      nullable: true,
      description: 'Null for EXPLAIN.',
      resolve: ({ request }) => (request.kind === 'ANALYZE' ? request.depth : null),
    }),
    outlook: t.field({
      type: OutlookEnum,
      nullable: true,
      description: 'Null for EXPLAIN.',
      resolve: ({ request }) => (request.kind === 'ANALYZE' ? request.outlook : null),
    }),
    asOf: t.expose('asOf', {
      type: 'DateTime',
      description: 'Market time when it was asked for, or the instant that it replays.',
    }),
    replay: t.exposeBoolean('replay', {
      description: 'It was given a past `asOf`. A model may remember what came after.',
    }),
    practice: t.exposeBoolean('practice', {
      description: 'Market time was set into the past by `CANDOR_NOW`.',
    }),
    fresh: t.exposeBoolean('fresh', { description: 'It reuses no cached model reply.' }),
    incognito: t.exposeBoolean('incognito', {
      description: 'It is held only in memory, belongs to no user, and is in no list or feed.',
    }),
    createdAt: t.expose('createdAt', {
      type: 'DateTime',
      description: 'When it was asked for, in real time.',
    }),
    finishedAt: t.expose('finishedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'In real time; null until it ends.',
    }),
  }),
});

export const RunResult = resultUnion('RunResult', RunType, 'The run, or why nothing changed.');

export async function requireRun(context: Context, key: string): Promise<Run> {
  const run = await loadRun(context, key);
  if (!run) throw new NotFoundError('You have no run with that id.');
  return run;
}

builder.queryFields((t) => ({
  run: t.field({
    type: RunType,
    nullable: true,
    description: "Null when there is none, or it is another user's.",
    args: { id: t.arg.id({ required: true, description: "The run's id." }) },
    resolve: (_root, { id }, context) => loadRun(context, keyOf('Run', id)),
  }),
}));
