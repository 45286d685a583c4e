import { readPreviousIds } from '../../db/changes/previous-decisions.ts';
import type { RunPart } from '../../ports/run-reader.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { DecisionType } from '../decisions/decision.ts';
import { batchLoader } from '../loaders.ts';

type Decision = RunPart<'decisions'>;

const loadEarlier = batchLoader(async ({ desk, viewer, reader }, ids: readonly string[]) => {
  const links = await readPreviousIds(desk.prisma, viewer.id, ids);
  const decisions = await reader.decisions(links.map(({ previousId }) => previousId));
  return ids.map((id) => {
    const previousId = links.find((link) => link.id === id)?.previousId;
    return decisions.find((decision) => decision.id === previousId) ?? null;
  });
});

/** An incognito decision reads no earlier run. */
export async function loadPrevious(context: Context, decision: Decision): Promise<Decision | null> {
  return context.desk.incognito.find(decision.runId) ? null : loadEarlier(context, decision.id);
}

builder.objectField(DecisionType, 'previous', (t) =>
  t.field({
    type: DecisionType,
    nullable: true,
    description:
      "The viewer's latest decision on the symbol from before this one in market time; at the same `asOf`, one that was made earlier. Null when there is none, and for an incognito decision.",
    resolve: (decision, _args, context) => loadPrevious(context, decision),
  }),
);
