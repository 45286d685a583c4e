import type { RiskRule } from '../decisions/decision.ts';
import { groupsOf } from '../lists/groups.ts';
import { meanOf, type Estimate } from './estimate.ts';
import { evidenceOf } from './evidence.ts';
import { alphaEarned } from './scores.ts';
import type { ManagerBet } from './slices.ts';

export interface GateEffect {
  /** Null for every rule together. */
  rule: RiskRule | null;
  overrides: number;
  saved: number;
  cost: number;
  /** The final action's alpha less the manager's. */
  effect: Estimate;
}

const gainOf = ({ call, opinion, alpha }: ManagerBet) =>
  alphaEarned({ action: call.finalAction }, alpha) - alphaEarned(opinion, alpha);

function effectOf(rule: RiskRule | null, bets: readonly ManagerBet[]): GateEffect {
  return {
    rule,
    overrides: bets.length,
    saved: bets.filter((bet) => gainOf(bet) > 0).length,
    cost: bets.filter((bet) => gainOf(bet) < 0).length,
    effect: meanOf(evidenceOf(bets), gainOf),
  };
}

export function gateEffectsOf(bets: readonly ManagerBet[]) {
  const overridden = bets.filter(({ call }) => call.finalAction !== call.managerAction);
  const byRule = [...groupsOf(overridden, ({ call }) => call.overriddenBy)];
  return {
    gate: overridden.length > 0 ? effectOf(null, overridden) : null,
    gateRules: byRule
      .flatMap(([rule, own]) => (rule ? effectOf(rule, own) : []))
      .toSorted((a, b) => b.overrides - a.overrides),
  };
}
