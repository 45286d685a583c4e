import { isSimulated, type Instrument } from '../market/instrument.ts';
import type { Instant } from '../time/instant.ts';
import type { RecordKind } from './call.ts';
import { expectedExit } from './window.ts';

export interface Occasion {
  replay: boolean;
  /** Whether the run was asked for under a practice clock. */
  practice: boolean;
  /** The practice under way when the call is recorded, and the market time then. */
  practiceId: string | null;
  now: Instant;
}

/** A call made after its entry close, as by a late retry, is a replay: its outcome had begun. */
export function recordKindOf(
  { instrument, asOf }: { instrument: Instrument; asOf: Instant },
  { replay, practice, practiceId, now }: Occasion,
): RecordKind {
  if (isSimulated(instrument.symbol)) return 'SIMULATED';
  const clockChanged = practice !== (practiceId !== null);
  if (replay || clockChanged || now >= expectedExit(instrument, asOf, 0).closesAt) return 'REPLAY';
  return practice ? 'PRACTICE' : 'REAL';
}
