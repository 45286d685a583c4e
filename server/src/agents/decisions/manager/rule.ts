import { errorFunction } from 'simple-statistics';
import type { Action } from '../../../domain/decisions/decision.ts';
import { volatilityIn, type Dossier } from '../../../domain/decisions/dossier.ts';
import { GRADE_TRADING_DAYS, HOLD_ALPHA_BAND } from '../../../domain/decisions/proposal.ts';
import type { Stance } from '../../../domain/decisions/report.ts';
import { backersOf, namesOf, supportFor } from '../../../domain/decisions/research.ts';
import { stanceOf, toHundredths } from '../../../domain/decisions/signals.ts';
import { tradingDaysPerYear } from '../../../domain/forecast/horizon.ts';
import type { Briefing } from '../prompts/briefing.ts';
import { conditionsByRule } from './rule-conditions.ts';
import type { ManagerReply } from './schema.ts';

/** At PRO, one firm report among neutral ones just reaches this, and one that is opposed does not. */
const TRADE_MARGIN = 0.2;

/** Rules of thumb beat a coin by little, if at all: the strongest lead claims 0.57. */
const CONFIDENCE_PER_LEAD = 0.1;

/** From 3 % of equity at the margin to about 10 % when every report agrees. */
const SIZE_PER_LEAD = 0.15;

/** For a history too short to measure: a typical single stock's. */
const TYPICAL_VOLATILITY = 0.3;
/** The estimate of a HOLD's chance is rough, so it claims no more than a trade can. */
const MAX_HOLD_CONFIDENCE = 0.57;

const ACTIONS_BY_STANCE: Record<Stance, Action> = {
  BULLISH: 'BUY',
  NEUTRAL: 'HOLD',
  BEARISH: 'SELL',
};

/** Follows the analysts' weighted balance. The debate under RULES restates it, so it adds nothing. */
export function decideByRule(briefing: Briefing): ManagerReply {
  const { dossier, reports } = briefing;
  const lead = toHundredths(supportFor('BULLISH', reports) - supportFor('BEARISH', reports));
  const stance = stanceOf(lead, TRADE_MARGIN);
  const action = ACTIONS_BY_STANCE[stance];
  const trades = action !== 'HOLD';
  return {
    thesis: thesisFor(stance, briefing),
    action,
    confidence: toHundredths(
      trades ? 0.5 + CONFIDENCE_PER_LEAD * Math.abs(lead) : holdChance(dossier),
    ),
    size: trades ? toHundredths(SIZE_PER_LEAD * Math.abs(lead)) : null,
    conditions: conditionsByRule(action, dossier),
  };
}

/** The chance that a normal return of this volatility ends inside the band that makes a HOLD right. */
function holdChance(dossier: Dossier): number {
  const years = GRADE_TRADING_DAYS / tradingDaysPerYear(dossier.instrument);
  const deviation = (volatilityIn(dossier) || TYPICAL_VOLATILITY) * Math.sqrt(years);
  return Math.min(MAX_HOLD_CONFIDENCE, errorFunction(HOLD_ALPHA_BAND / (deviation * Math.SQRT2)));
}

function thesisFor(stance: Stance, { dossier, reports }: Briefing): string {
  const { symbol } = dossier.instrument;
  const [bulls, bears] = [backersOf('BULLISH', reports), backersOf('BEARISH', reports)];
  const missing = reports.filter((report) => report.status !== 'COMPLETED');
  const trade = (call: string, backers: typeof bulls, opponents: typeof bulls) => [
    `${call} ${symbol}, on the strength of ${namesOf(backers)}.`,
    ...backers.slice(0, 2).map((report) => report.summary),
    opponents.length > 0
      ? `The risk lies in ${namesOf(opponents)}.`
      : 'No report leans the other way.',
    opponents[0]?.summary,
  ];
  const cases: Record<Stance, () => (string | false | undefined)[]> = {
    BULLISH: () => trade('Buy', bulls, bears),
    BEARISH: () => trade('Sell or avoid', bears, bulls),
    NEUTRAL: () => [
      `Hold ${symbol}: the evidence does not lean far enough either way to trade on.`,
      bulls.length > 0 && `Buyers can point to ${namesOf(bulls)}.`,
      bulls[0]?.summary,
      bears.length > 0 && `Sellers can point to ${namesOf(bears)}.`,
      bears[0]?.summary,
    ],
  };
  const caveats = [
    missing.length > 0 && `This call was made without ${namesOf(missing)}.`,
    dossier.priceWarning,
  ];
  return [...cases[stance](), ...caveats].filter(Boolean).join(' ');
}
