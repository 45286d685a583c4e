import type { Estimate, Interval } from '../../domain/track-record/estimate.ts';
import { FEWEST_INDEPENDENT, leanOf, type Lean } from '../../domain/track-record/verdict.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';

const IntervalType = builder.objectRef<Interval>('ConfidenceInterval').implement({
  description: 'Holds the true figure about 95 times in 100. In the unit of that figure.',
  fields: (t) => ({
    low: t.exposeFloat('low', { description: 'Its lower end.' }),
    high: t.exposeFloat('high', { description: 'Its upper end.' }),
  }),
});

const LeanEnum = describedEnum<Lean>('Lean', 'On which side of 0 a mean clearly lies.', {
  TOO_FEW: `It rests on fewer than ${FEWEST_INDEPENDENT} independent calls.`,
  UNCLEAR: 'Its interval includes 0.',
  ABOVE: 'Its whole interval is above 0.',
  BELOW: 'Its whole interval is below 0.',
});

function estimateType(name: string, description: string) {
  return builder.objectRef<Estimate>(name).implement({
    description,
    fields: (t) => ({
      value: t.exposeFloat('value', { description: 'The mean, as a fraction.' }),
      interval: t.expose('interval', {
        type: IntervalType,
        nullable: true,
        description: 'Null with fewer than two independent calls. A hit rate always has one.',
      }),
      independentCalls: t.exposeFloat('independent', {
        description: 'How many independent calls would say as much about this figure.',
      }),
    }),
  });
}

export const MeanType = estimateType(
  'CallMean',
  'A mean over calls, each weighted by the share of its window that earlier calls on its symbol leave uncovered.',
);

export const GainType = estimateType(
  'CallGain',
  'Like `CallMean`, for a figure whose sign matters: above 0 is good.',
);

builder.objectField(GainType, 'lean', (t) =>
  t.field({ type: LeanEnum, description: 'Whether it is clearly not 0.', resolve: leanOf }),
);
