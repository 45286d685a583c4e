import type { RunPart, RunParts } from '../../ports/run-reader.ts';
import type { Context } from '../context.ts';
import { itemLoader, listLoader } from '../loaders.ts';

/** Null is not the viewer's, or not there. */
export const loadRun = itemLoader(
  ({ reader }, ids) => reader.runs(ids),
  (run) => run.id,
);

export const loadDecision = itemLoader(
  ({ reader }, ids) => reader.decisions(ids),
  (decision) => decision.id,
);

const partLoader = <Name extends keyof RunParts>(name: Name) =>
  listLoader(
    ({ reader }, runIds) => reader.parts(name, runIds),
    (part) => part.runId,
  );

const PART_LOADERS: {
  [Name in keyof RunParts]: (context: Context, runId: string) => Promise<RunPart<Name>[]>;
} = {
  steps: partLoader('steps'),
  failures: partLoader('failures'),
  calls: partLoader('calls'),
  transcripts: partLoader('transcripts'),
  retries: partLoader('retries'),
  facts: partLoader('facts'),
  reports: partLoader('reports'),
  decisions: partLoader('decisions'),
  coachings: partLoader('coachings'),
  drafts: partLoader('drafts'),
};

export function loadParts<Name extends keyof RunParts>(
  context: Context,
  name: Name,
  runId: string,
): Promise<RunPart<Name>[]> {
  return PART_LOADERS[name](context, runId);
}

/** All that a run's agents were told of one symbol. */
export async function loadFacts(context: Context, runId: string, symbol: string | null) {
  return (await loadParts(context, 'facts', runId)).filter((fact) => fact.symbol === symbol);
}
