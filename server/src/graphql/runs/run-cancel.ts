import { cancelRun } from '../../services/runs/cancel-run.ts';
import { builder } from '../builder.ts';
import { orRefusal } from '../errors.ts';
import { keyOf } from '../global-id.ts';
import { requireRun, RunResult } from './run.ts';

const Input = builder.inputType('RunCancelInput', {
  description: 'Which run to cancel.',
  fields: (t) => ({ id: t.id({ required: true, description: "One of the viewer's runs." }) }),
});

builder.mutationField('runCancel', (t) =>
  t.field({
    type: RunResult,
    description:
      'Stops a run and its calls in flight; finished steps keep their results. Refused once it has completed or failed.',
    args: { input: t.arg({ type: Input, required: true, description: 'Which run.' }) },
    resolve: (_root, { input }, context) =>
      orRefusal(async () => {
        const key = keyOf('Run', input.id);
        await cancelRun(context.desk, context.viewer.id, key);
        return requireRun(context, key);
      }),
  }),
);
