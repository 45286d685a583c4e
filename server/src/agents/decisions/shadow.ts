import type { Depth } from '../../domain/decisions/depths.ts';
import type { Dossier } from '../../domain/decisions/dossier.ts';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import type { CallBasis } from '../../domain/grading/call.ts';
import type { Portfolio } from '../../domain/risk/portfolio.ts';
import { deliberateByRules } from './decide-by-rules.ts';

/** What RULES makes of the facts that a model has just read. It asks no source and no model. */
export async function shadowCall(
  dossier: Dossier,
  depth: Depth,
  portfolio: Portfolio,
): Promise<CallBasis['rules']> {
  try {
    const holdings = { portfolio, earlierBuys: 0 };
    const { decision } = await deliberateByRules(dossier, depth, holdings, { debate: false });
    return { action: decision.managerAction, confidence: decision.confidence };
  } catch (error) {
    if (error instanceof UnavailableError) return null;
    throw error;
  }
}
