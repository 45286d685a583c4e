import { cancelSession } from '../../services/autopilot/end-session.ts';
import { startSession } from '../../services/autopilot/start-session.ts';
import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { keyOf } from '../global-id.ts';
import { SessionType } from './autopilot-session.ts';

const StartInput = builder.inputType('AutopilotSessionStartInput', {
  description: 'What kind of session to start.',
  fields: (t) => ({
    dryRun: t.boolean({
      description:
        'Place no order. Default: true unless the mode is TRADING. False is refused in any other mode, and during a pause.',
    }),
  }),
});

const CancelInput = builder.inputType('AutopilotSessionCancelInput', {
  description: 'Which session to cancel.',
  fields: (t) => ({ id: t.id({ required: true, description: 'A session that is under way.' }) }),
});

const Result = resultUnion(
  'AutopilotSessionResult',
  SessionType,
  'The session, or why nothing changed.',
);

builder.mutationFields((t) => ({
  autopilotSessionStart: t.field({
    type: Result,
    description:
      '"Run now", at any hour. While a session is under way, it gives that one if both are dry runs or neither is, and is otherwise refused.',
    args: { input: t.arg({ type: StartInput, description: 'Default: as the mode says.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => startSession(desk, viewer.id, { dryRun: input?.dryRun ?? null })),
  }),
  autopilotSessionCancel: t.field({
    type: Result,
    description:
      'Stops a session and its run; the orders that it has placed stand. Refused once it has ended otherwise.',
    args: { input: t.arg({ type: CancelInput, required: true, description: 'Which session.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => cancelSession(desk, viewer.id, keyOf('AutopilotSession', input.id))),
  }),
}));
