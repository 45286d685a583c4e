import type { Money } from '../money/money.ts';
import type { Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';
import type { TradeRecord } from '../trades/matching.ts';
import type { Side } from '../trades/trade.ts';
import { finish } from '../work/work.ts';
import { timelineOf } from './actions.ts';
import { entryRulesMet, judging, saleRulesMet, type RuleMet } from './judgements.ts';
import { standingOf, type Prices, type Purchase } from './sharp-moves.ts';

/** A buy that opens or adds to a position, or a sale of shares that are held. */
export interface ProposedTrade {
  symbol: string;
  side: Side;
  quantity: string;
  price: Money;
  tradeDate: Day;
  executedAt: Instant;
  practiceId: string | null;
  /** For a sale: when the shares were bought, and at what price. */
  purchase?: Purchase | null;
}

/**
 * The rules that the trade would meet if it were made next, each with the reason that its tag would
 * show. Whether that is a habit of this trader's is for the profile to say.
 */
export function rulesMetBy(
  record: TradeRecord,
  trade: ProposedTrade,
  prices: Prices | null,
): RuleMet[] {
  const { symbol, side, tradeDate, executedAt, practiceId, purchase } = trade;
  const [price, shares] = [Number(trade.price.amount), Number(trade.quantity)];
  if (side === 'SELL')
    return saleRulesMet(prices && standingOf(prices, tradeDate, price, purchase));
  const routine = finish(judging(record)).routines.get(timelineOf(symbol, practiceId));
  const { currency } = trade.price;
  const entry = { tradeDate, executedAt, shares, amount: shares * price, currency };
  return entryRulesMet(
    routine?.compare(entry) ?? null,
    prices && standingOf(prices, tradeDate, price),
  );
}
