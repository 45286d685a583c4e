import { Decimal } from 'decimal.js';
import { ACTION_SIGNS, type Action, type Decision } from '../decisions/decision.ts';
import type { Outlook } from '../decisions/depths.ts';
import type { Money } from '../money/money.ts';

/** Near the square root of the horizon's days, which is how ordinary noise grows. */
const STOP_ATRS: Record<Outlook, number> = { DAY: 1, WEEK: 2, MONTH: 4 };

/** A trade stands to gain half as much again as it risks. */
const REWARD_TO_RISK = 1.5;

/** A price as a decimal, with at least its cents: `379.80`, `0.00001234`. */
export function priceAmount(price: Decimal): string {
  return price.toFixed(Math.max(2, price.decimalPlaces()));
}

/** Null for a HOLD, with no ATR, and for a level that would lie at or below zero. */
export function exitLevels(
  action: Action,
  price: Money,
  atr: number | null,
  outlook: Outlook,
): Pick<Decision, 'stop' | 'target'> {
  const risk = Decimal.mul(atr ?? 0, STOP_ATRS[outlook]).mul(ACTION_SIGNS[action]);
  if (risk.isZero()) return { stop: null, target: null };
  return { stop: levelAt(price, risk.neg()), target: levelAt(price, risk.mul(REWARD_TO_RISK)) };
}

/** Rounded away from the price, so that a very quiet instrument's level is never the price itself. */
function levelAt({ amount, currency }: Money, distance: Decimal): Money | null {
  const exact = distance.plus(amount);
  if (exact.lte(0)) return null;
  const away = distance.isNegative() ? Decimal.ROUND_DOWN : Decimal.ROUND_UP;
  const level = exact.gte(1) ? exact.toDecimalPlaces(2, away) : exact.toSignificantDigits(4, away);
  return { amount: priceAmount(level), currency };
}
