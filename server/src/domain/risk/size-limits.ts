import { Decimal } from 'decimal.js';
import type { RiskRule } from '../decisions/decision.ts';
import { formatMoney, formatPercent, listed } from '../text/formats.ts';
import { sharesOfEquity, type EquityShares } from './equity-shares.ts';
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
  /** The size of the BUYs that the same run has passed for other symbols. Default: none. */
  earlierBuys?: number;
}

/** Sizes are whole basis points of equity. */
export const SIZE_DECIMALS = 4;
const SMALLEST_SIZE = new Decimal(10).pow(-SIZE_DECIMALS);

export function percent(fraction: Decimal.Value): string {
  return formatPercent(new Decimal(fraction).toNumber());
}

/** `3% in open buys`, for each share that is not zero. */
function claims(...shares: [Decimal.Value, string][]): string[] {
  return shares.flatMap(([share, words]) =>
    new Decimal(share).isZero() ? [] : `${percent(share)} ${words}`,
  );
}

/** In the order in which they apply. */
export function buyLimits(exposure: Exposure): SizeLimit[] {
  const { account } = exposure;
  const shares = sharesOfEquity(account, exposure.symbol);
  if (shares) return [...positionLimits(exposure, shares), ...accountLimits(exposure, shares)];
  const equity = formatMoney(Number(account.equity), account.currency);
  return [limit('MIN_CASH', new Decimal(0), `the account's equity is ${equity}`)];
}

/** With the account unknown: the limits that a buy can break by itself, whatever is held. */
export function loneBuyLimits(exposure: Omit<Exposure, 'account'>): SizeLimit[] {
  const none = new Decimal(0);
  return positionLimits(exposure, { held: none, ordered: none });
}

function positionLimits(
  exposure: Omit<Exposure, 'account'>,
  { held, ordered }: Pick<EquityShares, 'held' | 'ordered'>,
): SizeLimit[] {
  const { symbol, limits } = exposure;
  const taken = claims(
    [held, `is already held in ${symbol}`],
    [ordered, `is in open buys of ${symbol}`],
  );
  const within = (rule: RiskRule, ceiling: Decimal.Value, reason: string) =>
    limit(rule, Decimal.sub(ceiling, held).minus(ordered), [reason, ...taken].join(', and '));
  const swing = volatilityCeiling(exposure);
  return [
    ...(swing ? [within('VOLATILITY_SIZE', swing.size, swing.reason)] : []),
    within(
      'MAX_POSITION',
      limits.maxPosition,
      `one position may be at most ${percent(limits.maxPosition)} of equity`,
    ),
  ];
}

function accountLimits(
  { limits, earlierBuys = 0 }: Exposure,
  { invested, cash, allOrdered }: EquityShares,
): SizeLimit[] {
  const promised = allOrdered.plus(earlierBuys);
  const parts = claims([allOrdered, 'in open buys'], [earlierBuys, "in this run's earlier BUYs"]);
  const before = parts.length === 0 ? '' : `, before ${listed(parts)}`;
  return [
    limit(
      'MAX_INVESTED',
      Decimal.sub(limits.maxInvested, invested).minus(promised),
      `at most ${percent(limits.maxInvested)} of equity may be invested, and ${percent(invested)} is${before}`,
    ),
    limit(
      'MIN_CASH',
      cash.minus(limits.minCash).minus(promised),
      `at least ${percent(limits.minCash)} of equity must stay in cash, and cash is ${percent(cash)}${before}`,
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

function volatilityCeiling({ volatility, limits }: Pick<Exposure, 'volatility' | 'limits'>) {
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
