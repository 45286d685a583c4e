import { findSessionUnderWay, timelineOf } from '../../db/autopilot/session-rows.ts';
import type { Autopilot } from '../../db/generated/prisma/client.ts';
import type { Pause } from '../../domain/autopilot/pauses.ts';
import { isMarketOpen } from '../../domain/autopilot/schedule.ts';
import { readAutopilot } from '../../services/autopilot/read-autopilot.ts';
import { nextSessionAt } from '../../services/autopilot/schedule.ts';
import { builder } from '../builder.ts';
import { DepthEnum, OutlookEnum } from '../runs/run-enums.ts';
import { ModeEnum, PauseReasonEnum } from './autopilot-enums.ts';
import { SessionType } from './autopilot-session.ts';

/** What each preference means, for reading and for changing it. */
export const ABOUT = {
  mode: 'What it does by itself. Off at first.',
  simulated: "It trades the demo market's account, instead of the one for real symbols.",
  depth: 'Of its analyses.',
  outlook: 'Of its ranking and its analyses.',
  intervalMinutes: 'Between its sessions while the market is open: 15 to 1440.',
  candidateCount: 'How many discovered names a session analyses, beside all that is held: 0 to 10.',
  cooldownHours:
    'For how long a name that was analyzed is held out, in market time: 0 to 720. A dry run started by hand holds none out.',
  minConfidence:
    'The least confidence of a BUY that it orders: 0 to 1. The RULES engine never claims more than 0.57.',
  maxDrawdown: "The fall from the account's peak equity that pauses it: 0.01 to 0.9.",
};

const PauseType = builder.objectRef<Pause & { at: Date }>('AutopilotPause').implement({
  description: 'Why the autopilot stopped by itself. It trades nothing until it is resumed.',
  fields: (t) => ({
    reason: t.expose('reason', { type: PauseReasonEnum, description: 'The rule.' }),
    message: t.exposeString('message', { description: 'The cause, with its figures.' }),
    at: t.expose('at', { type: 'DateTime', description: 'Since when, in real time.' }),
  }),
});

export const AutopilotType = builder.objectRef<Autopilot>('Autopilot').implement({
  description: "One user's autopilot: their preferences, and where it stands.",
  fields: (t) => ({
    mode: t.expose('mode', { type: ModeEnum, description: ABOUT.mode }),
    simulated: t.exposeBoolean('simulated', { description: ABOUT.simulated }),
    depth: t.expose('depth', { type: DepthEnum, description: ABOUT.depth }),
    outlook: t.expose('outlook', { type: OutlookEnum, description: ABOUT.outlook }),
    intervalMinutes: t.exposeInt('intervalMinutes', { description: ABOUT.intervalMinutes }),
    candidateCount: t.exposeInt('candidateCount', { description: ABOUT.candidateCount }),
    cooldownHours: t.exposeInt('cooldownHours', { description: ABOUT.cooldownHours }),
    minConfidence: t.exposeFloat('minConfidence', { description: ABOUT.minConfidence }),
    maxDrawdown: t.exposeFloat('maxDrawdown', { description: ABOUT.maxDrawdown }),
    pause: t.field({
      type: PauseType,
      nullable: true,
      description: 'Null unless it is paused. A change of mode does not lift it.',
      resolve: ({ pauseReason: reason, pauseMessage: message, pausedAt: at }) =>
        reason && message !== null && at ? { reason, message, at } : null,
    }),
    failuresInARow: t.exposeInt('failuresInARow', {
      description:
        'How many sessions have failed or run too long since the last that completed. Dry runs do not count while it trades.',
    }),
    marketOpen: t.boolean({
      description: 'Its market is in session. The demo market always is.',
      resolve: ({ simulated }, _args, { desk }) => isMarketOpen(simulated, desk.clock.now()),
    }),
    nextSessionAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'In market time: now, if a turn is due. Null while it is off or paused.',
      resolve: (autopilot, _args, { desk }) => nextSessionAt(desk, autopilot),
    }),
    activeSession: t.field({
      type: SessionType,
      nullable: true,
      description: 'The one that is queued or running; null with none.',
      resolve: ({ ownerId }, _args, { desk }) =>
        findSessionUnderWay(desk.prisma, { ownerId, timeline: timelineOf(desk) }),
    }),
  }),
});

builder.queryField('autopilot', (t) =>
  t.field({
    type: AutopilotType,
    description: "The viewer's autopilot. Real time and each practice have their own.",
    resolve: (_root, _args, { desk, viewer }) => readAutopilot(desk, desk.prisma, viewer.id),
  }),
);
