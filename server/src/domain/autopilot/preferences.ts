import type { Depth, Outlook } from '../decisions/depths.ts';
import { InvalidInputError } from '../failures/refusals.ts';

export type AutopilotMode = 'OFF' | 'DRY_RUN' | 'TRADING';

export interface AutopilotPreferences {
  mode: AutopilotMode;
  /** It trades the demo market's account instead of the one for real symbols. */
  simulated: boolean;
  depth: Depth;
  outlook: Outlook;
  intervalMinutes: number;
  /** How many discovered names a session analyses, beside all that is held. */
  candidateCount: number;
  cooldownHours: number;
  minConfidence: number;
  /** The fall from the account's peak that pauses it. */
  maxDrawdown: number;
}

/** The RULES engine claims from 0.52 to 0.57 for a trade, so a model's bar would stop every buy. */
export const DEFAULT_BARS = { MODEL: 0.6, RULES: 0.53 };

/** The account, the bar, the depth and the outlook follow the server's settings. */
export const DEFAULT_PREFERENCES = {
  mode: 'OFF',
  intervalMinutes: 180,
  candidateCount: 3,
  cooldownHours: 24,
  maxDrawdown: 0.1,
} satisfies Partial<AutopilotPreferences>;

const BOUNDS = [
  ['intervalMinutes', 'The time between sessions', 15, 1440, ' minutes'],
  ['candidateCount', 'The number of new names', 0, 10, ''],
  ['cooldownHours', 'The cooldown', 0, 720, ' hours'],
  ['minConfidence', 'The confidence bar', 0, 1, ', as a fraction'],
  ['maxDrawdown', 'The drawdown limit', 0.01, 0.9, ', as a fraction'],
] as const;

export function checkPreferences(preferences: AutopilotPreferences): void {
  for (const [key, name, least, most, unit] of BOUNDS) {
    const value = preferences[key];
    if (!(value >= least && value <= most))
      throw new InvalidInputError(
        `${name} must be from ${least} to ${most}${unit}, and ${value} is not.`,
      );
  }
}

/** Why a change of preferences ends the session that is under way; null if it goes on. */
export function whyInterrupted(
  session: { dryRun: boolean },
  before: AutopilotPreferences,
  after: AutopilotPreferences,
): string | null {
  if (after.mode === 'OFF' && before.mode !== 'OFF') return 'The autopilot was switched off.';
  if (after.mode !== 'TRADING' && !session.dryRun) return 'The autopilot was switched to dry runs.';
  return after.simulated === before.simulated ? null : 'The autopilot was given another account.';
}
