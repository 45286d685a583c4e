import type { Direction, Phrasebook } from './phrasebook.ts';

/** A manager's remarks for the RULES engine. */
export type OwnLines = Record<Direction, string[]>;

export interface Persona {
  key: string;
  name: string;
  /** How it writes, as an instruction to a writer. */
  voice: string;
  /** The real person whom it imitates. Every post must then say that it is a parody. */
  parodyOf: string | null;
  phrasebook: Phrasebook;
  /** Only on a persona of the manager's own. */
  own?: { lines: OwnLines; archived: boolean };
}
