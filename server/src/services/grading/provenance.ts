import { PROMPT_VERSION } from '../../agents/prompt-version.ts';
import type { Provenance } from '../../domain/grading/call.ts';
import type { Run } from '../../domain/runs/run.ts';

/** Of a decision that this process makes. */
export function provenanceOf({ id, engine, request }: Run, models: string[]): Provenance {
  if (request.kind !== 'ANALYZE') throw new Error(`The run ${id} makes no decisions`);
  const { depth, outlook } = request;
  return { engine, models, promptVersion: PROMPT_VERSION, depth, outlook };
}
