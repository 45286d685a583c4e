import { sourcesOf } from './run-footer.ts';
import type { FinishedRun } from './run-query.ts';

/** The run in the API's names. Its facts are read only to say who supplied them. */
export function runJson(run: FinishedRun): string {
  return JSON.stringify({ ...run, facts: undefined, sources: sourcesOf(run) }, null, 2);
}
