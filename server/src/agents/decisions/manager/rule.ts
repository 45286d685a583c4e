import { errorFunction } from 'simple-statistics';
import type { Action } from '../../../domain/decisions/decision.ts';
import { volatilityIn, type Dossier } from '../../../domain/decisions/dossier.ts';
import { HOLD_ALPHA_BAND, windowDaysIn } from '../../../domain/decisions/proposal.ts';
import type { Stance } from '../../../domain/decisions/report.ts';
import { backersOf, namesOf, supportFor, evidenceFor } from '../../../domain/decisions/research.ts';
import { stanceOf, toHundredths } from '../../../domain/decisions/signals.ts';
import { factOf, writtenFigure } from '../../../domain/facts/fact-reading.ts';
import { tradingDaysPerYear } from '../../../domain/market/calendar.ts';
import { heldElsewhere, holdsNone } from '../../../domain/risk/portfolio.ts';
import type { Briefing, ManagerBriefing } from '../prompts/briefing.ts';
import { conditionsByRule } from './rule-conditions.ts';
import type { ManagerReply } from './schema.ts';

/** At PRO this takes two reports that lean one way, or a single one that is unanimous. */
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
export function decideByRule(briefing: ManagerBriefing): ManagerReply {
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
  const years = windowDaysIn(dossier) / tradingDaysPerYear(dossier.instrument);
  const deviation = (volatilityIn(dossier) || TYPICAL_VOLATILITY) * Math.sqrt(years);
  return Math.min(MAX_HOLD_CONFIDENCE, errorFunction(HOLD_ALPHA_BAND / (deviation * Math.SQRT2)));
}

function thesisFor(stance: Stance, briefing: ManagerBriefing): string {
  const missing = briefing.reports.filter((report) => report.status !== 'COMPLETED');
  return [
    ...(stance === 'NEUTRAL' ? holdReasons(briefing) : tradeReasons(stance, briefing)),
    holdingSentence(briefing),
    missing.length > 0 && `This call was made without ${namesOf(missing)}.`,
    briefing.dossier.priceWarning,
  ]
    .filter(Boolean)
    .join(' ');
}

function holdingSentence({ dossier, portfolio }: ManagerBriefing): string | null {
  const { symbol } = dossier.instrument;
  if (portfolio.kind !== 'OWN' && portfolio.kind !== 'UNAVAILABLE') return null;
  const elsewhere = heldElsewhere(portfolio, symbol);
  if (portfolio.kind === 'UNAVAILABLE')
    return `The account could not be read. ${elsewhere ?? ''}`.trim();
  if (holdsNone(portfolio, symbol))
    return elsewhere ? `${elsewhere} None is in the paper account.` : `You hold no ${symbol}.`;
  const share = writtenFigure(factOf(dossier.facts, 'accountHeld'));
  if (!share) return elsewhere;
  return elsewhere
    ? `Your paper holding is ${share} of equity. ${elsewhere}`
    : `Your holding is ${share} of equity.`;
}

function bearishCall({ dossier, portfolio }: ManagerBriefing): string {
  if (portfolio.kind !== 'OWN') return 'Sell or avoid';
  const { symbol } = dossier.instrument;
  return holdsNone(portfolio, symbol) && !heldElsewhere(portfolio, symbol) ? 'Avoid' : 'Sell';
}

function tradeReasons(stance: Exclude<Stance, 'NEUTRAL'>, briefing: ManagerBriefing) {
  const { dossier, reports } = briefing;
  const [call, opposite]: [string, Stance] =
    stance === 'BULLISH' ? ['Buy', 'BEARISH'] : [bearishCall(briefing), 'BULLISH'];
  const [backers, opponents] = [backersOf(stance, reports), backersOf(opposite, reports)];
  const [risk] = evidenceFor(
    opposite,
    dossier.facts,
    opponents.length > 0 ? opponents.slice(0, 1) : reports,
  );
  return [
    `${call} ${dossier.instrument.symbol}, on the strength of ${namesOf(backers)}.`,
    ...evidenceFor(stance, dossier.facts, backers.slice(0, 2)),
    opponents.length > 0
      ? `The risk lies in ${namesOf(opponents)}.`
      : `No report leans the other way${risk ? ', though not every detail agrees' : ''}.`,
    risk,
  ];
}

function holdReasons({ dossier, reports }: Briefing): string[] {
  const side = (who: string, stance: Stance) => {
    const backers = backersOf(stance, reports);
    if (backers.length === 0) return [];
    return [
      `${who} can point to ${namesOf(backers)}.`,
      ...evidenceFor(stance, dossier.facts, backers.slice(0, 1)),
    ];
  };
  return [
    `Hold ${dossier.instrument.symbol}: the evidence does not lean far enough either way to trade on.`,
    ...side('Buyers', 'BULLISH'),
    ...side('Sellers', 'BEARISH'),
  ];
}
