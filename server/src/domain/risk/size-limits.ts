import { Decimal } from 'decimal.js';
import type { RiskRule } from '../decisions/decision.ts';
import { formatMoney, formatPercent } from '../facts/figures.ts';
import { sharesOfEquity } from './equity-shares.ts';
import type { AccountSnapshot, RiskLimits } from './exposure.ts';

/** The largest trade that one rule allows, as a fraction of equity. */
export interface SizeLimit {
  rule: RiskRule;
  room: Decimal;
  reason: string;
}

export interface Exposure {
  symbol: string;
  /** Annualised; null where the history is too short. */
  volatility: number | null;
  account: AccountSnapshot;
  limits: RiskLimits;
}

/** Sizes are whole basis points of equity. */
export const SIZE_DECIMALS = 4;
export const SMALLEST_SIZE = new Decimal(10).pow(-SIZE_DECIMALS);

export function percent(fraction: Decimal.Value): string {
  return formatPercent(new Decimal(fraction).toNumber());
}

/** In the order in which they apply. */
export function buyLimits(exposure: Exposure): SizeLimit[] {
  const { symbol, account, limits } = exposure;
  const shares = sharesOfEquity(account, symbol);
  if (!shares) {
    const equity = formatMoney(Number(account.equity), account.currency);
    return [limit('MIN_CASH', new Decimal(0), `the account's equity is ${equity}`)];
  }
  const { held, invested, cash } = shares;
  const holding = `${percent(held)} is already held in ${symbol}`;
  const swing = volatilityCeiling(exposure);
  return [
    ...(swing
      ? [
          limit(
            'VOLATILITY_SIZE',
            swing.size.minus(held),
            held.isZero() ? swing.reason : `${swing.reason}, and ${holding}`,
          ),
        ]
      : []),
    limit(
      'MAX_POSITION',
      Decimal.sub(limits.maxPosition, held),
      `one position may be at most ${percent(limits.maxPosition)} of equity${held.isZero() ? '' : `, and ${holding}`}`,
    ),
    limit(
      'MAX_INVESTED',
      Decimal.sub(limits.maxInvested, invested),
      `at most ${percent(limits.maxInvested)} of equity may be invested, and ${percent(invested)} is`,
    ),
    limit(
      'MIN_CASH',
      cash.minus(limits.minCash),
      `at least ${percent(limits.minCash)} of equity must stay in cash, and cash is ${percent(cash)}`,
    ),
  ];
}

/** A sale lowers risk, so no cap binds it, and volatility never cuts it below what is held. */
export function sellLimits(exposure: Exposure): SizeLimit[] {
  const swing = volatilityCeiling(exposure);
  const held = sharesOfEquity(exposure.account, exposure.symbol)?.held;
  if (!swing || !held) return [];
  const wholeHolding = held.toDecimalPlaces(SIZE_DECIMALS, Decimal.ROUND_UP);
  const reason = wholeHolding.gt(swing.size)
    ? `${swing.reason}, but all that is held may be sold`
    : swing.reason;
  return [limit('VOLATILITY_SIZE', Decimal.max(swing.size, wholeHolding, SMALLEST_SIZE), reason)];
}

function volatilityCeiling({ volatility, limits }: Exposure) {
  if (volatility === null || volatility <= 0) return null;
  const size = Decimal.div(limits.volatilityBudget, volatility);
  const reason = `at an annual volatility of ${percent(volatility)}, the volatility budget of ${percent(limits.volatilityBudget)} allows a position of ${percent(roundedDown(size))}`;
  return { size, reason };
}

function limit(rule: RiskRule, room: Decimal, reason: string): SizeLimit {
  return { rule, room: roundedDown(Decimal.max(room, 0)), reason };
}

/** Down, so that rounding never breaks a limit. */
function roundedDown(size: Decimal): Decimal {
  return size.toDecimalPlaces(SIZE_DECIMALS, Decimal.ROUND_DOWN);
}
