import type { StoredMove } from '../../domain/moves/stored-move.ts';

/** The voices to write in or, with none, why not. */
export type Commission = { personaKeys: string[] } | { note: string };

/** What a run that a scan started may ask. Each answer takes in all that the run has found. */
export interface NewsroomDesk {
  readMove(): Promise<StoredMove | null>;
  /** With `nothingNew`, drafts that still hold are left alone. */
  commission(personaKeys: readonly string[], nothingNew: boolean): Promise<Commission>;
}
