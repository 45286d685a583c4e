import { EVIDENCE_STRENGTHS, type EvidenceStrength } from '../moves/move.ts';
import type { Newsroom } from '../newsroom/newsroom.ts';
import { plural } from '../text/formats.ts';

export interface DraftCandidate {
  isAnomaly: boolean;
  strength: EvidenceStrength | null;
  hasDrafts: boolean;
  inStory: boolean;
  leadsStory: boolean;
}

const rankOf = (strength: EvidenceStrength | null) =>
  strength === null ? Infinity : EVIDENCE_STRENGTHS.indexOf(strength);

/** Null when a scan may write the move's drafts. `placesTaken` counts the day's other moves. */
export function whyNoDrafts(
  move: DraftCandidate,
  placesTaken: number,
  { leastStrength, dailyMoveLimit }: Pick<Newsroom, 'leastStrength' | 'dailyMoveLimit'>,
): string | null {
  if (!move.isAnomaly) return 'The day is no longer unusual.';
  if (move.hasDrafts) return null;
  if (move.inStory) return "It is a part of the market's story, which has the drafts.";
  // No article is needed to show that the whole market moved.
  const strength = move.leadsStory ? 'STRONG' : move.strength;
  if (leastStrength !== null && rankOf(strength) > rankOf(leastStrength)) {
    const found =
      strength === null ? 'It has no evidence' : `Its evidence is ${strength.toLowerCase()}`;
    return `${found}, and drafts are written only from ${leastStrength.toLowerCase()} evidence.`;
  }
  if (placesTaken < dailyMoveLimit) return null;
  return `The daily limit of ${dailyMoveLimit} ${plural(dailyMoveLimit, 'move')} with drafts is reached.`;
}
