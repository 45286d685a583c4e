import { leadEvidence, ownChange } from '../moves/cause.ts';
import type { StoredMove } from '../moves/stored-move.ts';
import { formatNumber } from '../text/formats.ts';
import type { Obstacle } from './obstacles.ts';
import type { PostFigure } from '../figures/posts/post-figures.ts';

export interface Score {
  /** From 0 to 1. */
  value: number;
  reason: string;
}

/** Stating the move and knowing its cause count alike. No data says that either matters more. */
const PART = 0.5;

/** How well the cause is evidenced, from 0 to 1. */
function causeScore({ move: { statistics }, attribution }: StoredMove): Score {
  if (attribution?.cause === 'MARKET') {
    // With no benchmark, the instrument is the market.
    const value = Math.max(0, 1 - Math.abs((ownChange(statistics) ?? 0) / statistics.change) || 0);
    return { value, reason: `the market accounts for ${Math.round(100 * value)}% of the move` };
  }
  if (attribution?.cause !== 'COMPANY_NEWS') return { value: 0, reason: 'no cause was found' };
  const lead = leadEvidence(attribution.evidence);
  return lead
    ? { value: lead.score, reason: `the cited article scores ${formatNumber(lead.score)}` }
    : { value: PART, reason: 'an earnings report is dated then, with no article to cite' };
}

/** How well a post is backed. It says nothing of its wording, or of how readers will take it. */
export function scoreOf(
  stored: StoredMove,
  figures: readonly PostFigure[],
  obstacles: readonly Obstacle[],
): Score {
  if (obstacles.length > 0) return { value: 0, reason: 'It cannot be approved as it stands.' };
  const statesMove = figures.some(({ fact }) => /^(?:gauge\.)?change$/u.test(fact?.key ?? ''));
  const cause = causeScore(stored);
  return {
    value: Math.round(100 * PART * (Number(statesMove) + cause.value)) / 100,
    reason: `It ${statesMove ? 'states' : 'does not state'} the size of the move, and ${cause.reason}.`,
  };
}
