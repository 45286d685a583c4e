import { symbolsToRetry } from '../../domain/runs/steps.ts';
import { retryRun } from '../../services/runs/retry-run.ts';
import { builder } from '../builder.ts';
import { orRefusal } from '../errors.ts';
import { keyOf } from '../global-id.ts';
import { loadParts, loadRun } from './load-runs.ts';
import { RunResult, RunType } from './run.ts';

const Input = builder.inputType('RunRetryInput', {
  description: 'Which run to retry.',
  fields: (t) => ({ id: t.id({ required: true, description: "One of the viewer's runs." }) }),
});

builder.mutationField('runRetry', (t) =>
  t.field({
    type: RunResult,
    description:
      'Queues a new run for the symbols that had a failed or unfinished step. It keeps the facts and `asOf`, and calls a model only for what failed and what depends on it. Asking twice gives the same retry.',
    args: { input: t.arg({ type: Input, required: true, description: 'Which run.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => retryRun(desk, viewer.id, keyOf('Run', input.id))),
  }),
);

builder.objectFields(RunType, (t) => ({
  retryable: t.boolean({
    description:
      "It has ended with a failed or unfinished step, and is neither incognito nor the newsroom's.",
    resolve: async (run, _args, context) =>
      !run.incognito &&
      run.purpose !== 'NEWSROOM' &&
      symbolsToRetry(run, await loadParts(context, 'steps', run.id)).length > 0,
  }),
  retryOf: t.field({
    type: RunType,
    nullable: true,
    description: 'The run that it retries; null when there is none, or that is deleted.',
    resolve: ({ retryOfId }, _args, context) => loadRun(context, retryOfId),
  }),
  retry: t.field({
    type: RunType,
    nullable: true,
    description: 'The run that retries it; null when there is none.',
    async resolve({ id }, _args, context) {
      const [link] = await loadParts(context, 'retries', id);
      return link && loadRun(context, link.retryId);
    },
  }),
}));
