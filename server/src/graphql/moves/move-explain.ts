import { startExplain } from '../../services/runs/start-run.ts';
import { builder } from '../builder.ts';
import { orRefusal } from '../errors.ts';
import { RunResult } from '../runs/run.ts';

const Input = builder.inputType('MoveExplainInput', {
  description: 'Which day to explain.',
  fields: (t) => ({
    symbol: t.string({ required: true, description: 'In any letter case.' }),
    date: t.field({
      type: 'Date',
      description: 'Default: the day of the latest bar, which may still be trading.',
    }),
    personas: t.stringList({
      description:
        "Keys of `personas`, for the drafts. Default: the manager's choice, at first buffett, trump and burry. Empty: none.",
    }),
    fresh: t.boolean({ defaultValue: false, description: 'Reuse no cached model reply.' }),
  }),
});

builder.mutationField('moveExplain', (t) =>
  t.field({
    type: RunResult,
    description:
      'Queues a run that measures one day and, if it is unusual, seeks its cause, coaches and drafts posts.',
    args: { input: t.arg({ type: Input, required: true, description: 'Which day.' }) },
    resolve: (
      _root,
      { input: { symbol, date = null, personas = null, fresh } },
      { desk, viewer },
    ) =>
      orRefusal(() =>
        startExplain(desk, viewer.id, { symbol, date, personas, fresh: fresh ?? false }),
      ),
  }),
);
