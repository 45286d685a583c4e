import { resumeAutopilot, updateAutopilot } from '../../services/autopilot/update-autopilot.ts';
import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { DepthEnum, OutlookEnum } from '../runs/run-enums.ts';
import { ModeEnum } from './autopilot-enums.ts';
import { ABOUT, AutopilotType } from './autopilot.ts';

const Input = builder.inputType('AutopilotUpdateInput', {
  description: 'What to change. What is null or left out stays.',
  fields: (t) => ({
    mode: t.field({ type: ModeEnum, description: ABOUT.mode }),
    simulated: t.boolean({ description: ABOUT.simulated }),
    depth: t.field({ type: DepthEnum, description: ABOUT.depth }),
    outlook: t.field({ type: OutlookEnum, description: ABOUT.outlook }),
    intervalMinutes: t.int({ description: ABOUT.intervalMinutes }),
    candidateCount: t.int({ description: ABOUT.candidateCount }),
    cooldownHours: t.int({ description: ABOUT.cooldownHours }),
    minConfidence: t.float({ description: ABOUT.minConfidence }),
    maxDrawdown: t.float({ description: ABOUT.maxDrawdown }),
  }),
});

const Result = resultUnion(
  'AutopilotResult',
  AutopilotType,
  'The autopilot, or why nothing changed.',
);

builder.mutationFields((t) => ({
  autopilotUpdate: t.field({
    type: Result,
    description:
      'Changes the preferences. Switching it off, from trading to dry runs, or to another account cancels the session that is under way. The schedule goes on with its next turn.',
    args: { input: t.arg({ type: Input, required: true, description: 'What to change.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => updateAutopilot(desk, viewer.id, input)),
  }),
  autopilotResume: t.field({
    type: Result,
    description:
      'Lifts a pause, if there is one. After a drawdown, the limit counts from the equity that the next session finds.',
    resolve: (_root, _args, { desk, viewer }) => orRefusal(() => resumeAutopilot(desk, viewer.id)),
  }),
}));
