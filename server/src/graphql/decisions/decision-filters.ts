// What a decision and its call can both be filtered and grouped by.
import { builder } from '../builder.ts';
import { symbolAndDayArgs } from '../lists/list-args.ts';
import { periodKeys, SYMBOL_KEY, type KeyField } from '../lists/totals.ts';
import { EngineEnum } from '../runs/engine.ts';
import { DepthEnum, OutlookEnum } from '../runs/run-enums.ts';
import { ActionEnum } from './decision.ts';

export const verdictArgs = builder.args((t) => ({
  ...symbolAndDayArgs('day of `asOf`, in UTC'),
  moveId: t.id({ description: 'Only what followed this move, as `Move.decisions` has it.' }),
  managerAction: t.field({ type: ActionEnum, description: 'Default: any action.' }),
  finalAction: t.field({
    type: ActionEnum,
    description: 'After the risk gate. Default: any action.',
  }),
  minConfidence: t.float({ description: "The least of the manager's confidence, from 0 to 1." }),
  maxConfidence: t.float({ description: "The most of the manager's confidence, from 0 to 1." }),
  engine: t.field({ type: EngineEnum, description: 'Default: both engines.' }),
  depth: t.field({ type: DepthEnum, description: 'Default: any depth.' }),
  outlook: t.field({ type: OutlookEnum, description: 'Default: any outlook.' }),
}));

export const ACTION_KEYS = {
  managerAction: [ActionEnum, "The manager's action."],
  finalAction: [ActionEnum, 'The action after the risk gate.'],
} satisfies Record<string, KeyField>;

export const ORIGIN_KEYS = {
  symbol: SYMBOL_KEY,
  engine: [EngineEnum, 'The engine.'],
  depth: [DepthEnum, "The run's depth."],
  outlook: [OutlookEnum, "The run's outlook."],
  ...periodKeys('of `asOf` in UTC'),
} satisfies Record<string, KeyField>;
