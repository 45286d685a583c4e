import { DateTime } from 'luxon';
import type { Money } from '../money/money.ts';
import { formatMoney, plural } from '../text/formats.ts';
import { addDays, dayOf, instantOf } from '../time/day.ts';
import { MINUTE_MS, type Instant } from '../time/instant.ts';
import type { Trade } from '../trades/trade.ts';

/** The trader's own rule. */
export interface CoolOffRule {
  minutes: number;
  timeZone: string;
}

/** The rule, and the loss that set it running. */
export interface CoolOff extends CoolOffRule {
  loss: Pick<Trade, 'symbol' | 'isin' | 'tradeDate' | 'executedAt'> & { pnl: Money };
  endsAt: Instant;
}

/** A trade's day is its exchange's, which can lie this far from the trader's. */
const ZONE_GAP_DAYS = 2;

/**
 * The cool-off in force, among trades that are oldest first. A loss with no time counts from the
 * start of its day, so that no buy is refused on a guess.
 */
export function coolOffAt(
  trades: readonly Trade[],
  rule: CoolOffRule,
  now: Instant,
): CoolOff | null {
  const lengthMs = rule.minutes * MINUTE_MS;
  const firstDay = addDays(dayOf(now - lengthMs, rule.timeZone), -ZONE_GAP_DAYS);
  const recent = trades.slice(trades.findLastIndex(({ tradeDate }) => tradeDate < firstDay) + 1);
  let latest: CoolOff | null = null;
  for (const { symbol, isin, tradeDate, executedAt, pnl } of recent) {
    if (!pnl || Number(pnl.amount) >= 0) continue;
    const at = executedAt ?? instantOf(tradeDate, '00:00', rule.timeZone);
    const endsAt = at + lengthMs;
    if (at <= now && endsAt > (latest?.endsAt ?? now))
      latest = { ...rule, endsAt, loss: { symbol, isin, tradeDate, executedAt, pnl } };
  }
  return latest;
}

export function coolOffReason({ loss, minutes, endsAt, timeZone }: CoolOff): string {
  const { symbol, isin, tradeDate, executedAt, pnl } = loss;
  const written = (at: Instant) =>
    DateTime.fromMillis(at, { zone: timeZone }).toFormat("HH:mm 'on' yyyy-MM-dd");
  const when = executedAt === null ? `on ${tradeDate}` : `at ${written(executedAt)}`;
  // Rounded up, so that a buy at the stated minute is taken.
  const end = written(Math.ceil(endsAt / MINUTE_MS) * MINUTE_MS);
  const lost = formatMoney(-Number(pnl.amount), pnl.currency);
  return `you lost ${lost} on ${symbol ?? isin} ${when}, and your rule is no buy for ${minutes} ${plural(minutes, 'minute')} after a loss. It ends at ${end} (${timeZone})`;
}
