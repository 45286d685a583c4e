import { isDeepStrictEqual } from 'node:util';
import type { Decision } from '../../domain/decisions/decision.ts';
import type { Dossier } from '../../domain/decisions/dossier.ts';
import { decisionFrom, type Proposal } from '../../domain/decisions/proposal.ts';
import { sumOf } from '../../domain/money/exact.ts';
import type { Portfolio } from '../../domain/risk/portfolio.ts';

/**
 * A run's BUYs share the account's room in the order of the request, whichever is ready first.
 * A symbol waits for those before it only if the most that they could buy would change its result.
 */
export async function gateInTurn(
  dossier: Dossier,
  proposal: Proposal,
  portfolio: Portfolio,
  earlier: readonly Promise<number>[],
): Promise<Decision> {
  const after = (sizes: number[]) =>
    decisionFrom(dossier, proposal, { portfolio, earlierBuys: sumOf(sizes).toNumber() });
  const alone = after([]);
  if (alone.finalAction !== 'BUY') return alone;
  if (isDeepStrictEqual(alone, after(earlier.map(() => dossier.limits.maxPosition)))) return alone;
  return after(await Promise.all(earlier));
}
