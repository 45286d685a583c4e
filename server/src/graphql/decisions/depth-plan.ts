import { callCountAt } from '../../domain/cost/estimate.ts';
import { DEPTH_PLANS } from '../../domain/decisions/depth-plans.ts';
import type { Depth } from '../../domain/decisions/depths.ts';
import { builder } from '../builder.ts';
import { DepthEnum } from '../runs/run-enums.ts';

export const DepthPlanType = builder.objectRef<Depth>('DepthPlan').implement({
  description: 'Who takes part in a new decision of one depth.',
  fields: (t) => ({
    depth: t.field({ type: DepthEnum, description: 'The depth.', resolve: (depth) => depth }),
    analysts: t.stringList({
      description: 'Their graph nodes, such as `technical`, in the order in which they speak.',
      resolve: (depth) => DEPTH_PLANS[depth].analysts,
    }),
    debate: t.boolean({
      description: 'A bull and a bear argue.',
      resolve: (depth) => DEPTH_PLANS[depth].debate,
    }),
    judge: t.boolean({
      description: 'A judge rules on the debate.',
      resolve: (depth) => DEPTH_PLANS[depth].judge,
    }),
    modelCalls: t.int({
      description: 'For one symbol, when every agent has data and no reply needs repair.',
      resolve: callCountAt,
    }),
  }),
});
