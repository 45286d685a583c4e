import { cancelBacktest } from '../../services/backtests/cancel-backtest.ts';
import { deleteBacktest } from '../../services/backtests/delete-backtest.ts';
import { resumeBacktest } from '../../services/backtests/start-backtest.ts';
import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { keyOf } from '../global-id.ts';
import { BacktestResult } from './backtest.ts';

const inputOf = (name: string) =>
  builder.inputType(name, {
    description: 'Which backtest.',
    fields: (t) => ({ id: t.id({ required: true, description: "One of the viewer's." }) }),
  });

const CancelInput = inputOf('BacktestCancelInput');
const ResumeInput = inputOf('BacktestResumeInput');
const DeleteInput = inputOf('BacktestDeleteInput');
const WHICH = { required: true, description: 'Which backtest.' } as const;

const DeletionType = builder.objectRef<{ id: string }>('BacktestDeletion').implement({
  description: 'A backtest that is gone.',
  fields: (t) => ({ deletedId: t.exposeID('id', { description: 'The id that it had.' }) }),
});

const DeleteResult = resultUnion(
  'BacktestDeleteResult',
  DeletionType,
  'What was deleted, or why nothing was.',
);

builder.mutationFields((t) => ({
  backtestCancel: t.field({
    type: BacktestResult,
    description:
      'Stops a backtest; the days that it has stored stay. Refused once it has completed or failed.',
    args: { input: t.arg({ type: CancelInput, ...WHICH }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => cancelBacktest(desk, viewer.id, keyOf('Backtest', input.id))),
  }),
  backtestResume: t.field({
    type: BacktestResult,
    description:
      'Goes on with one that was cancelled, or that a budget or an outage stopped. After a crash, a backtest goes on by itself.',
    args: { input: t.arg({ type: ResumeInput, ...WHICH }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => resumeBacktest(desk, viewer.id, keyOf('Backtest', input.id))),
  }),
  backtestDelete: t.field({
    type: DeleteResult,
    description: 'Removes one that has ended. What its model calls cost still counts.',
    args: { input: t.arg({ type: DeleteInput, ...WHICH }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(async () => {
        await deleteBacktest(desk, viewer.id, keyOf('Backtest', input.id));
        return input;
      }),
  }),
}));
