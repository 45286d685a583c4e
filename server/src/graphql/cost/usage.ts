import { splitBy, usageOf, type CountedCall, type Usage } from '../../domain/cost/usage.ts';
import { builder } from '../builder.ts';
import { MoneyType } from '../money.ts';
import { loadParts } from '../runs/load-runs.ts';
import { RunType } from '../runs/run.ts';

export const withCalls = (calls: CountedCall[]) => ({ ...usageOf(calls), calls });

export const UsageType = builder.objectRef<Usage & { calls: CountedCall[] }>('Usage');

const UsageShareType = builder
  .objectRef<{ name: string; calls: CountedCall[] }>('UsageShare')
  .implement({
    description: "One agent's or role's part of the usage.",
    fields: (t) => ({
      name: t.exposeString('name', { description: 'Such as `technical` or `analyst`.' }),
      usage: t.field({
        type: UsageType,
        description: 'Its part.',
        resolve: ({ calls }) => withCalls(calls),
      }),
    }),
  });

UsageType.implement({
  description: 'What was asked of models, and what it cost.',
  fields: (t) => ({
    modelCalls: t.exposeInt('modelCalls', {
      description: 'Requests that a model answered, repairs included. 0 under RULES.',
    }),
    reusedReplies: t.exposeInt('reusedReplies', {
      description: 'Answers taken from the cache or from a retried run. They cost nothing.',
    }),
    models: t.exposeStringList('models', { description: 'The models whose answers were used.' }),
    inputTokens: t.exposeInt('inputTokens', {
      nullable: true,
      description: 'Null when the endpoint reported none.',
    }),
    outputTokens: t.exposeInt('outputTokens', {
      nullable: true,
      description: 'Null when the endpoint reported none.',
    }),
    cost: t.expose('cost', {
      type: MoneyType,
      nullable: true,
      description:
        'Null when a model that was used has no known price or reported no usage, and when none was used.',
    }),
    costFloor: t.expose('costFloor', {
      type: MoneyType,
      nullable: true,
      description: 'Where only some calls have a known cost, what those came to; else null.',
    }),
    priceBases: t.exposeStringList('priceBases', {
      description: 'Where the prices came from: the dated table, or `LLM_PRICES`.',
    }),
    byAgent: t.field({
      type: [UsageShareType],
      description: 'Split by agent.',
      resolve: ({ calls }) => splitBy('agent', calls),
    }),
    byRole: t.field({
      type: [UsageShareType],
      description: 'Split by role.',
      resolve: ({ calls }) => splitBy('role', calls),
    }),
  }),
});

builder.objectField(RunType, 'usage', (t) =>
  t.field({
    type: UsageType,
    description: 'So far, with any chat about its decisions.',
    resolve: async ({ id }, _args, context) => withCalls(await loadParts(context, 'calls', id)),
  }),
);
