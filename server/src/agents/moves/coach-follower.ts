import { RefusedError } from '../../domain/failures/refusals.ts';
import { factsOf } from '../../domain/moves/stored-move.ts';
import type { RunFailure } from '../../domain/runs/step-result.ts';
import type { RunRecorder } from '../../ports/run-recorder.ts';
import { coachOnMove, type TraderReader } from '../coaching/coach-on-move.ts';
import type { NewsroomDesk } from './newsroom-desk.ts';

interface Needs {
  recorder: RunRecorder;
  trader: TraderReader | null;
  newsroom: Pick<NewsroomDesk, 'readMove'>;
}

/** The whole of a coaching run. The move and its cause are the stored ones, so no source is asked. */
export async function coachFollower(
  symbol: string,
  { recorder, trader, newsroom }: Needs,
): Promise<RunFailure[]> {
  const outcome = await recorder.step({ node: 'behavioral_coaching', symbol }, async (context) => {
    const stored = await newsroom.readMove();
    if (!stored?.attribution)
      throw new RefusedError('The move was revised before the coach could speak.');
    const { move, attribution } = stored;
    const coached = await coachOnMove({ move, attribution, trader }, context);
    return { ...coached, facts: [...factsOf(stored), ...(coached.facts ?? [])] };
  });
  return outcome.ok ? [] : [{ symbol, message: outcome.message }];
}
