import type { Run } from '../../domain/runs/run.ts';
import { stepsOf, type PlannedStep, type StepStatus } from '../../domain/runs/steps.ts';
import type { RunParts } from '../../ports/run-reader.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { describedEnum } from '../enums.ts';
import { loadParts } from './load-runs.ts';
import { RunType } from './run.ts';

const StepStatusEnum = describedEnum<StepStatus>('StepStatus', 'Where one node stands.', {
  PENDING: 'Not started yet.',
  RUNNING: 'At work.',
  COMPLETED: 'Its result is stored.',
  FAILED: 'See `message`.',
  SKIPPED: 'The run ended without needing or reaching it.',
  STOPPED: 'The run ended while it was at work.',
});

const RunStepType = builder.objectRef<PlannedStep>('RunStep').implement({
  description: "One node of a run's graph, for one symbol.",
  fields: (t) => ({
    node: t.exposeString('node', {
      description: 'Such as `news_correlation`, `technical` or `risk_gate`.',
    }),
    symbol: t.exposeString('symbol', {
      nullable: true,
      description: 'Null for the market analyst, who serves every symbol.',
    }),
    stage: t.exposeInt('stage', {
      description: 'Its place in the graph, from 0. Steps of one stage run side by side.',
    }),
    status: t.expose('status', { type: StepStatusEnum, description: 'Where it stands.' }),
    message: t.string({
      nullable: true,
      description: 'Why it failed; else null.',
      resolve: ({ status, message }) => (status === 'FAILED' ? message : null),
    }),
    note: t.string({
      nullable: true,
      description:
        'What a completed step left undone and why, such as drafts past the daily limit.',
      resolve: ({ status, message }) => (status === 'COMPLETED' ? message : null),
    }),
    waitingFor: t.exposeString('waitingFor', {
      nullable: true,
      description: "What a running step is held up by, such as an endpoint's limit; else null.",
    }),
    startedAt: t.expose('startedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'Null until it starts.',
    }),
    finishedAt: t.expose('finishedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'Null until it completes or fails.',
    }),
  }),
});

const RunFailureType = builder.objectRef<RunParts['failures']>('RunFailure').implement({
  description: 'Why a symbol got no result.',
  fields: (t) => ({
    symbol: t.exposeString('symbol', {
      nullable: true,
      description: 'Null when the whole run failed at once.',
    }),
    message: t.exposeString('message', { description: 'The cause, in words for a user.' }),
  }),
});

async function loadSteps(run: Run, _args: unknown, context: Context): Promise<PlannedStep[]> {
  return stepsOf(run, await loadParts(context, 'steps', run.id));
}

builder.objectFields(RunType, (t) => ({
  steps: t.field({
    type: [RunStepType],
    description: 'Its whole graph, stage by stage, started or not.',
    resolve: loadSteps,
  }),
  failures: t.field({
    type: [RunFailureType],
    description:
      'The symbols that got no result, once it has ended. A failed agent that did not cost the result is in `steps`.',
    resolve: ({ id }, _args, context) => loadParts(context, 'failures', id),
  }),
}));
