import type { RunEvent, RunEventType } from '../../domain/runs/run-event.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';
import { requireRun, RunType } from './run.ts';

const TypeEnum = describedEnum<RunEventType>('RunEventType', 'What happened.', {
  RUN_STARTED: 'A worker took the run. A `RunStatusEvent`.',
  NODE_STARTED: 'A `NodeStartedEvent`.',
  NODE_WAITING: 'Something holds the node up. A `NodeWaitEvent`.',
  NODE_RESUMED: 'It no longer does. A `NodeWaitEvent`.',
  NODE_COMPLETED: "The event's type carries the node's result.",
  NODE_FAILED: 'A `NodeFailedEvent`. The run may go on.',
  COACHING_WARNING: "The trader's own record warrants a warning. A `CoachingEvent`.",
  CONTENT_READY: 'Drafts are waiting. A `DraftsEvent`.',
  RUN_COMPLETED: 'The last event. A `RunStatusEvent`.',
  RUN_FAILED: 'The last event. A `RunStatusEvent`.',
  RUN_CANCELLED: 'The last event. A `RunStatusEvent`.',
});

/** The type that carries each node's result. Every other node is an agent with a report. */
const RESULT_TYPES: Record<string, string> = {
  anomaly_detection: 'MoveEvent',
  news_correlation: 'MoveEvent',
  behavioral_coaching: 'CoachingEvent',
  content_generator: 'DraftsEvent',
  market_data: 'FactsEvent',
  risk_gate: 'DecisionEvent',
};

function typenameOf({ type, node }: RunEvent): string {
  if (node === null) return 'RunStatusEvent';
  if (type === 'NODE_STARTED') return 'NodeStartedEvent';
  if (type === 'NODE_WAITING' || type === 'NODE_RESUMED') return 'NodeWaitEvent';
  if (type === 'NODE_FAILED') return 'NodeFailedEvent';
  return RESULT_TYPES[node] ?? 'ReportEvent';
}

export const RunEventInterface = builder.interfaceRef<RunEvent>('RunEvent').implement({
  description:
    'A stored step in the life of a run. The types that implement this carry typed payloads.',
  resolveType: typenameOf,
  fields: (t) => ({
    sequence: t.exposeInt('sequence', { description: '1, 2, 3 … within the run, with no gaps.' }),
    type: t.expose('type', { type: TypeEnum, description: 'What happened.' }),
    node: t.exposeString('node', {
      nullable: true,
      description:
        'The graph node, such as `news_correlation`, `technical` or `risk_gate`. Null for the run as a whole.',
    }),
    symbol: t.exposeString('symbol', {
      nullable: true,
      description: 'Null for the run as a whole, and for the market analyst.',
    }),
    at: t.expose('at', { type: 'DateTime', description: 'When it was stored, in real time.' }),
    run: t.field({
      type: RunType,
      description: 'The run as it is now, which can be further on than this event.',
      resolve: ({ runId }, _args, context) => requireRun(context, runId),
    }),
  }),
});
