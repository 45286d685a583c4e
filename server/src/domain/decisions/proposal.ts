import { Decimal } from 'decimal.js';
import { valueOf } from '../facts/fact-reading.ts';
import { applyRiskGate, type Call, type RiskInputs } from '../risk/gate.ts';
import { SIZE_DECIMALS } from '../risk/size-limits.ts';
import type { Action, ChangeCondition, Decision } from './decision.ts';
import { volatilityIn, type Dossier } from './dossier.ts';

/** The manager's decision, before the risk gate. */
export interface Proposal {
  call: Call;
  confidence: number;
  thesis: string;
  changeConditions: ChangeCondition[];
}

/** Unless set otherwise, a decision is graded over this many trading days, whatever its outlook. */
export const GRADE_TRADING_DAYS = 21;

export function windowDaysIn({ windowDays }: Dossier): number {
  return windowDays ?? GRADE_TRADING_DAYS;
}

/** A HOLD is right when the return stays this close to the benchmark's. */
export const HOLD_ALPHA_BAND = 0.02;

/** A starter position, for a trade that came with no size: small enough to be wrong about. */
const STARTER_SIZE = 0.02;

/** Takes the size off a HOLD, and gives one to a trade that has none. */
export function callOf(action: Action, size: number | null): Call {
  if (action === 'HOLD') return { action, size: null };
  const rounded = new Decimal(size ?? 0).toDecimalPlaces(SIZE_DECIMALS).toNumber();
  return { action, size: rounded > 0 ? rounded : STARTER_SIZE };
}

export function decisionFrom(
  dossier: Dossier,
  { call, ...reasoning }: Proposal,
  holdings: Pick<RiskInputs, 'portfolio' | 'earlierBuys'>,
): Decision {
  const { instrument, asOf, price, priceDate, forecast, facts } = dossier;
  const gated = applyRiskGate(call, {
    ...dossier,
    ...holdings,
    symbol: instrument.symbol,
    volatility: volatilityIn(dossier),
    atr: valueOf(facts, 'atr14'),
  });
  return {
    instrument,
    asOf,
    price,
    priceDate,
    forecast,
    managerAction: call.action,
    suggestedSize: call.size,
    ...reasoning,
    ...gated,
  };
}
