import { InvalidInputError } from '../../domain/failures/refusals.ts';
import type { ClockStep } from '../../domain/practice/practice-time.ts';
import { advanceClock } from '../../services/practice/advance-clock.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { DeskType } from '../settings/desk.ts';

const StepEnum = describedEnum<ClockStep>('ClockStep', 'A span of the UTC calendar.', {
  DAY: 'To the same time on the next day, whether or not markets open on it.',
  WEEK: 'Seven days.',
  MONTH: "To the same date in the next month, or to that month's last day.",
});

const Input = builder.inputType('ClockAdvanceInput', {
  description: 'How far to move market time. Give exactly one of the two.',
  fields: (t) => ({
    by: t.field({ type: StepEnum, description: 'One step.' }),
    to: t.field({
      type: 'DateTime',
      description: 'A later instant of market time, such as `Autopilot.nextSessionAt`.',
    }),
  }),
});

const DeskResult = resultUnion('DeskResult', DeskType, 'The desk, or why nothing changed.');

builder.mutationField('clockAdvance', (t) =>
  t.field({
    type: DeskResult,
    description:
      'Moves the practice clock on for every user, and answers once waiting orders have had their turn. Refused without `CANDOR_NOW`, and past the real time.',
    args: { input: t.arg({ type: Input, required: true, description: 'How far.' }) },
    resolve: (_root, { input }, { desk }) =>
      orRefusal(async () => {
        const [move, other] = [input.by, input.to].flatMap((given) => given ?? []);
        if (move === undefined || other !== undefined)
          throw new InvalidInputError('Give exactly one of `by` and `to`.');
        await advanceClock(desk, move);
        return desk;
      }),
  }),
);
