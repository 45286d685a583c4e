import { DEFAULT_PERSONA_KEYS } from '../drafts/personas.ts';
import type { EvidenceStrength } from '../moves/move.ts';

/** Prices are cached for minutes, so a shorter interval would see nothing new. */
export const INTERVAL_MINUTES = { least: 5, most: 24 * 60 };

export interface ScanSchedule {
  scheduled: boolean;
  /** Between scans, while a market is open. */
  intervalMinutes: number;
}

/** The content manager's choices, but for the schedule, which is in the settings. */
export interface Newsroom {
  /** The weakest evidence on which a scan writes drafts; null for any unusual move. */
  leastStrength: EvidenceStrength | null;
  /** For how many moves a day scans may write drafts. */
  dailyMoveLimit: number;
  /** The voices of a scan's drafts, and of a run that names none. */
  personaKeys: string[];
}

export const DEFAULT_NEWSROOM: Newsroom = {
  leastStrength: 'MODERATE',
  dailyMoveLimit: 5,
  personaKeys: [...DEFAULT_PERSONA_KEYS],
};
