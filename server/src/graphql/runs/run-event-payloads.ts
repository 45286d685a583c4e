import { specOf } from '../../domain/decisions/analysts/analyst-table.ts';
import type { FactTopic } from '../../domain/facts/fact.ts';
import type { RunEvent } from '../../domain/runs/run-event.ts';
import { builder } from '../builder.ts';
import { CoachingType } from '../coaching/coaching.ts';
import { AgentReportType } from '../decisions/agent-report.ts';
import { DecisionType } from '../decisions/decision.ts';
import { FactType } from '../decisions/fact.ts';
import { DraftType } from '../drafts/draft.ts';
import { MoveType } from '../moves/move.ts';
import { loadFacts, loadParts } from './load-runs.ts';
import { RunEventInterface } from './run-event.ts';
import { loadDrafts, loadMove } from './run-results.ts';
import { requireRun } from './run.ts';

const LATE_TOPICS: readonly FactTopic[] = ['SENTIMENT', 'FORECAST'];

function eventType(name: string, description: string) {
  return builder
    .objectRef<RunEvent>(name)
    .implement({ description, interfaces: [RunEventInterface] });
}

/** A result is committed with its event, so it is always there. */
function stored<Result>(result: Result | null | undefined): Result {
  if (result === null || result === undefined) throw new Error('An event has lost its result');
  return result;
}

eventType('NodeStartedEvent', 'A node began its work.');

builder.objectField(eventType('RunStatusEvent', 'The run started or ended.'), 'reason', (t) =>
  t.exposeString('message', { nullable: true, description: 'Why the run failed; else null.' }),
);

builder.objectField(
  eventType('NodeWaitEvent', 'A node began or ceased to wait.'),
  'waitingFor',
  (t) =>
    t.exposeString('message', {
      nullable: true,
      description: 'In words for a user; null when it goes on.',
    }),
);

builder.objectField(eventType('NodeFailedEvent', 'A node failed.'), 'message', (t) =>
  t.string({
    description: 'The cause, in words for a user.',
    resolve: ({ message }) => stored(message),
  }),
);

builder.objectField(
  eventType('MoveEvent', 'The day was measured, or its cause sought.'),
  'move',
  (t) =>
    t.field({
      type: MoveType,
      description: 'The move as it is now.',
      resolve: async ({ runId }, _args, context) =>
        stored(await loadMove(context, await requireRun(context, runId))),
    }),
);

builder.objectField(eventType('CoachingEvent', 'The coach has spoken.'), 'coaching', (t) =>
  t.field({
    type: CoachingType,
    description: 'What the coach said.',
    resolve: async ({ runId }, _args, context) =>
      stored((await loadParts(context, 'coachings', runId))[0]),
  }),
);

builder.objectFields(eventType('DraftsEvent', 'The writer has finished.'), (t) => ({
  note: t.exposeString('message', {
    nullable: true,
    description: 'Why a newsroom run wrote no drafts; else null.',
  }),
  drafts: t.field({
    type: [DraftType],
    description: 'The drafts as they are now.',
    resolve: ({ runId }, _args, context) => loadDrafts(context, runId),
  }),
}));

builder.objectField(eventType('FactsEvent', "A symbol's facts were gathered."), 'facts', (t) =>
  t.field({
    type: [FactType],
    description:
      "All that its agents will be told. A hosted vendor's join them as it answers, and the account's when the manager has decided.",
    resolve: ({ runId, symbol }, _args, context) => loadFacts(context, runId, symbol),
  }),
);

builder.objectFields(eventType('ReportEvent', 'An agent has reported.'), (t) => ({
  facts: t.field({
    type: [FactType],
    description:
      'For the sentiment and forecast analysts, the facts of their topic, which can come after the `FactsEvent`. Empty for any other agent.',
    async resolve({ runId, node, symbol }, _args, context) {
      const topic = LATE_TOPICS.find((late) => late === specOf(node ?? '')?.topic);
      const facts = topic ? await loadFacts(context, runId, symbol) : [];
      return facts.filter((fact) => fact.topic === topic);
    },
  }),
  report: t.field({
    type: AgentReportType,
    description: 'What it said.',
    resolve: async ({ runId, node, symbol }, _args, context) =>
      stored(
        (await loadParts(context, 'reports', runId)).find(
          (report) => report.agent === node && report.symbol === symbol,
        ),
      ),
  }),
}));

builder.objectField(
  eventType('DecisionEvent', 'The risk gate has ruled on a symbol.'),
  'decision',
  (t) =>
    t.field({
      type: DecisionType,
      description: 'The final call.',
      resolve: async ({ runId, symbol }, _args, context) =>
        stored(
          (await loadParts(context, 'decisions', runId)).find(
            ({ instrument }) => instrument.symbol === symbol,
          ),
        ),
    }),
);
