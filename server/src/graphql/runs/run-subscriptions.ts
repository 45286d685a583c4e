import type { RunEvent, TextDelta } from '../../domain/runs/run-event.ts';
import { followEvents, followText } from '../../services/runs/follow-run.ts';
import { builder } from '../builder.ts';
import { keyOf } from '../global-id.ts';
import { stoppable } from '../stoppable.ts';
import { RunEventInterface } from './run-event.ts';
import { requireRun } from './run.ts';

const TextDeltaType = builder.objectRef<TextDelta>('TextDelta').implement({
  description: "The next piece of an agent's prose.",
  fields: (t) => ({
    node: t.exposeString('node', { description: 'The graph node that is writing.' }),
    symbol: t.exposeString('symbol', {
      nullable: true,
      description: 'Null for the market analyst.',
    }),
    text: t.exposeString('text', {
      description: 'Append it to what came before for this node and symbol.',
    }),
  }),
});

builder.subscriptionFields((t) => ({
  runEvents: t.field({
    type: RunEventInterface,
    description:
      "The run's events after the given sequence, stored ones first, then live. Ends with the run.",
    args: {
      runId: t.arg.id({ required: true, description: 'A run that the viewer can read.' }),
      after: t.arg.int({ defaultValue: 0, description: 'The last sequence already seen.' }),
    },
    async subscribe(_root, { runId, after }, context) {
      const { id } = await requireRun(context, keyOf('Run', runId));
      return stoppable((signal) => followEvents(context.desk, id, after ?? 0, signal));
    },
    resolve: (event: RunEvent) => event,
  }),
  runText: t.field({
    type: TextDeltaType,
    description:
      "Agents' text as it is written. Best effort and never stored; the finished report replaces it. Ends with the run.",
    args: { runId: t.arg.id({ required: true, description: 'A run that the viewer can read.' }) },
    async subscribe(_root, { runId }, context) {
      const { id } = await requireRun(context, keyOf('Run', runId));
      return stoppable((signal) => followText(context.desk, id, signal));
    },
    resolve: (delta: TextDelta) => delta,
  }),
}));
