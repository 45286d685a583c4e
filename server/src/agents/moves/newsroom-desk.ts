import type { Persona } from '../../domain/drafts/personas.ts';
import type { MeasuredMove } from '../../domain/moves/move.ts';
import type { StoredMove } from '../../domain/moves/stored-move.ts';

/** The voices to write in, with the movers of the market's story; or else why nothing is written. */
type Commission = { personas: Persona[]; movers: MeasuredMove[] } | { note: string };

/** What a stored run may ask of the newsroom. Each answer takes in all that the run has found. */
export interface NewsroomDesk {
  readMove(): Promise<StoredMove | null>;
  /** With `nothingNew`, drafts that still hold are left alone. */
  commission(move: MeasuredMove, nothingNew: boolean): Promise<Commission>;
}
