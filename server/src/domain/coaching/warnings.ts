import { isSimulated } from '../market/instrument.ts';
import { Exact } from '../money/exact.ts';
import type { Estimate } from '../orders/estimate.ts';
import type { OrderTerms } from '../orders/order.ts';
import type { Pricing } from '../orders/pricing.ts';
import { addDays, dayOf, instantOf } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';
import type { TradeRecord } from '../trades/matching.ts';
import { citedTradeIds, costlyHabits, costSentence } from './costly-habits.ts';
import type { HabitKind } from './finding.ts';
import { profileOf } from './profile.ts';
import { rulesMetBy } from './proposed-trade.ts';
import type { Purchase } from './sharp-moves.ts';

export type WarningOutcome = 'OPEN' | 'HEEDED' | 'OVERRIDDEN';

/** An order that the guards would pass. */
export interface Considered {
  estimate: Estimate;
  pricing: Pick<Pricing, 'history' | 'price'>;
}

export interface Warning {
  /** The same for every order that would repeat the habit on this day, for the same cause. */
  occasion: string;
  habit: Exclude<HabitKind, 'DISPOSITION'>;
  message: string;
  tradeIds: string[];
  endsAt: Instant;
}

const LIKENESS: Record<Warning['habit'], string> = {
  REVENGE_TRADE: 'This buy comes sooner after your last loss, or is larger, than is usual for you.',
  FOMO_BUY: 'This buy follows such a rise.',
  PANIC_SELL: 'This sale follows such a fall.',
};

/** An order that waits for another price is a plan, and chases no move. */
function fillsAtOnce({ side, limitPrice, stopPrice }: OrderTerms, price: string): boolean {
  const sign = side === 'BUY' ? 1 : -1;
  if (limitPrice !== null) return new Exact(limitPrice).comparedTo(price) * sign >= 0;
  return stopPrice === null || new Exact(price).comparedTo(stopPrice) * sign >= 0;
}

function purchaseOf(
  { roundTrips }: TradeRecord,
  symbol: string,
  practiceId: string | null,
): Purchase | null {
  const { open, trades } =
    roundTrips.findLast(
      ({ trades: [first] }) => first.symbol === symbol && first.paper?.practiceId === practiceId,
    ) ?? {};
  if (!open || !trades) return null;
  return { day: trades[0].tradeDate, price: Number(open.cost) / Number(open.quantity) };
}

function lastLossId({ trades }: TradeRecord, symbol: string, now: Instant): string | undefined {
  return trades.findLast(
    (trade) =>
      Number(trade.pnl?.amount) < 0 &&
      !trade.paper?.byAutopilot &&
      (trade.executedAt ?? now) <= now &&
      isSimulated(trade.symbol ?? '') === isSimulated(symbol),
  )?.id;
}

/** One for each costly habit whose tag the order would get. */
export function warningsAgainst(
  record: TradeRecord,
  { estimate: { terms, quantity }, pricing: { history, price } }: Considered,
  { now, practiceId }: { now: Instant; practiceId: string | null },
): Warning[] {
  const habits = costlyHabits(profileOf(record));
  if (habits.length === 0) return [];
  const { symbol, side } = terms;
  const { currency, timeZone } = history.instrument;
  const tradeDate = dayOf(now, timeZone);
  const trade = {
    symbol,
    side,
    quantity,
    price: { amount: price, currency },
    tradeDate,
    executedAt: now,
    purchase: side === 'SELL' ? purchaseOf(record, symbol, practiceId) : null,
  };
  const prices = fillsAtOnce(terms, price) ? history : null;
  // A practice also follows on from the real trades of its time.
  const met = [...new Set([practiceId, null])].flatMap((timeline) =>
    rulesMetBy(record, { ...trade, practiceId: timeline }, prices),
  );
  return habits.flatMap((habit) => {
    const { kind } = habit;
    if (kind === 'DISPOSITION' || !met.some(({ tag }) => tag === kind)) return [];
    const cause = kind === 'REVENGE_TRADE' ? lastLossId(record, symbol, now) : symbol;
    return {
      occasion: `${practiceId ?? 'real'} ${tradeDate} ${kind} ${cause}`,
      habit: kind,
      message: `${costSentence(habit)} ${LIKENESS[kind]}`,
      tradeIds: citedTradeIds([habit]),
      endsAt: instantOf(addDays(tradeDate, 1), '00:00', timeZone),
    };
  });
}
