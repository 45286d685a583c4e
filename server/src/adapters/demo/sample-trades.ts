import { isWeekend } from '../../domain/time/day.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS, type Instant } from '../../domain/time/instant.ts';
import type { Execution, Side } from '../../domain/trades/trade.ts';
import { once } from '../../domain/work/once.ts';
import { dateOf, dayNumberAt, instantAt } from './calendar.ts';
import { drawsFor } from './draws.ts';
import { createListings } from './listings.ts';
import { createTape } from './tape.ts';

const SYMBOLS = ['ACME', 'CIND', 'GLIM', 'JUNI', 'KEST', 'LUMW', 'NIMB', 'VOLM'].map(
  (name) => `${name}.DEMO`,
);
/** Bought on the last day, and never sold. */
const KEPT = ['CIND.DEMO', 'JUNI.DEMO', 'VOLM.DEMO'];
const FIRST_DAY = dayNumberAt(Date.parse('2021-02-01'));
const LAST_DAY = dayNumberAt(Date.parse('2022-04-28'));
/** The hours, in UTC, in which the trader looks at the market, once in each of these spells. */
const LOOKS = [13.5, 15.5, 17.5] as const;
const SEED = 26;
const STAKE = 4000;
const MOST_POSITIONS = 4;
const FEE = { amount: '1.00', currency: 'USD' };
const SHARP = 0.04;
const CHANCES = { buy: 0.17, chase: 0.55, panic: 0.8, revenge: 0.45 };

/**
 * A made-up trader on the demo market, at its prices of the moment, oldest first. They chase jumps,
 * sell into falls, and often buy again at once and larger after a loss. They have no disposition effect.
 */
function playTrader(): Execution[] {
  const draws = drawsFor('sample trader', SEED);
  const tapes = new Map(
    createListings().map((listing) => [listing.instrument.symbol, createTape(listing)]),
  );
  const trades: Execution[] = [];
  const held = new Map<string, { shares: number; price: number; since: Instant; until: Instant }>();

  function quoteOf(symbol: string, at: Instant) {
    const quote = tapes.get(symbol)?.quote(at);
    if (!quote?.previousClose) throw new Error(`The demo market has no price for ${symbol}`);
    return { price: quote.price, change: quote.price / quote.previousClose - 1 };
  }
  function trade(side: Side, symbol: string, shares: number, at: Instant): void {
    trades.push({
      symbol,
      isin: null,
      name: null,
      side,
      short: null,
      quantity: String(shares),
      price: { amount: quoteOf(symbol, at).price.toFixed(2), currency: 'USD' },
      fee: FEE,
      tradeDate: dateOf(dayNumberAt(at)),
      executedAt: at,
    });
  }
  function buy(symbol: string | undefined, at: Instant, stakes: number): void {
    if (!symbol) return;
    const { price } = quoteOf(symbol, at);
    const shares = Math.round((STAKE * stakes * draws.between(0.85, 1.15)) / price);
    trade('BUY', symbol, shares, at);
    held.set(symbol, { shares, price, since: at, until: at + draws.between(0.1, 9) * DAY_MS });
  }
  const free = () => SYMBOLS.filter((symbol) => !held.has(symbol));
  const anyOf = (symbols: string[]) => symbols[draws.whole(0, symbols.length - 1)];
  const after = (at: Instant, fewest: number, most: number) =>
    at + draws.whole((fewest * MINUTE_MS) / SECOND_MS, (most * MINUTE_MS) / SECOND_MS) * SECOND_MS;

  /** One look leads to one sale or one purchase, or to a sale and its revenge. */
  function look(at: Instant): void {
    for (const [symbol, { shares, price, since, until }] of held) {
      const now = quoteOf(symbol, at);
      const scared =
        now.change < -SHARP && at - since > 12 * HOUR_MS && draws.chance(CHANCES.panic);
      if (!scared && at < until) continue;
      trade('SELL', symbol, shares, at);
      held.delete(symbol);
      if (now.price < price && draws.chance(CHANCES.revenge))
        buy(anyOf(free()), after(at, 3, 25), draws.between(1.6, 2.4));
      return;
    }
    if (held.size >= MOST_POSITIONS) return;
    const jumped = free().find((symbol) => quoteOf(symbol, at).change > SHARP);
    if (jumped && draws.chance(CHANCES.chase)) buy(jumped, at, 1);
    else if (draws.chance(CHANCES.buy)) buy(anyOf(free()), at, 1);
  }

  for (let day = FIRST_DAY; day < LAST_DAY; day += 1)
    for (const hour of isWeekend(dateOf(day)) ? [] : LOOKS)
      look(after(instantAt(day, hour), 0, 90));
  let at = instantAt(LAST_DAY, LOOKS[0]);
  for (const [symbol, { shares }] of held) trade('SELL', symbol, shares, (at = after(at, 5, 20)));
  for (const symbol of KEPT) buy(symbol, (at = after(at, 30, 60)), 1);
  return trades;
}

const played = once(playTrader);

export function sampleTrades(): Execution[] {
  return structuredClone(played());
}
