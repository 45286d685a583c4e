import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { instrumentOf } from '../../../test/support/stub-source.ts';
import { historyAt } from '../market/market-time.ts';
import { asTradedFactor, type Bar, type PriceHistory } from '../market/price-history.ts';
import { sessionOf } from '../market/sessions.ts';
import { Exact, sumOf } from '../money/exact.ts';
import type { Pricing } from '../orders/pricing.ts';
import { addDays, dayOf, isWeekend } from '../time/day.ts';
import { HOUR_MS, type Instant } from '../time/instant.ts';
import type { Book, BookOrder } from './book.ts';
import { outcomeOf } from './fill-rule.ts';
import { balancesOf, OPENING_CASH } from './ledger.ts';
import { settle } from './settle.ts';
import { accountOf } from './valuation.ts';

const instrument = instrumentOf('ZVX', { name: 'Zorvex' });
const DAYS = Array.from({ length: 19 }, (_, index) => addDays('2024-03-04', index)).filter(
  (day) => !isWeekend(day),
);
const FIRST_CLOSE = Date.parse('2024-03-04T21:00:00Z');
const END = Date.parse('2024-03-25T00:00:00Z');
const RUNS = { seed: 4, numRuns: 150 };

const price = fc.integer({ min: 5000, max: 15_000 }).map((cents) => cents / 100);
const laterDay = fc.constantFrom(...DAYS.slice(1));
const histories = fc
  .record({
    prices: fc.array(fc.tuple(price, price, price), {
      minLength: DAYS.length,
      maxLength: DAYS.length,
    }),
    splits: fc.array(fc.record({ date: laterDay, ratio: fc.constantFrom(2, 3, 0.1, 1.5) }), {
      maxLength: 1,
    }),
    dividends: fc.array(fc.record({ date: laterDay, amount: fc.constantFrom(0.07, 1.333) }), {
      maxLength: 1,
    }),
  })
  .map(({ prices, ...actions }): PriceHistory => {
    const bars = prices.map(([open, close, other], index): Bar => ({
      date: DAYS[index] ?? '',
      open,
      close,
      adjustedClose: close,
      volume: 1,
      unfinished: false,
      high: Math.max(open, close, other),
      low: Math.min(open, close, other),
    }));
    return { instrument, bars, ...actions };
  });
const wishes = fc.array(
  fc.record({
    hours: fc.integer({ min: 0, max: 40 }),
    side: fc.constantFrom('BUY' as const, 'SELL' as const),
    type: fc.constantFrom('MARKET' as const, 'LIMIT' as const, 'STOP' as const),
    timeInForce: fc.constantFrom('DAY' as const, 'UNTIL_CANCELLED' as const),
    size: fc.integer({ min: 1, max: 500_000 }),
    byAmount: fc.boolean(),
    level: price,
  }),
  { minLength: 4, maxLength: 12 },
);
type Wishes = typeof wishes extends fc.Arbitrary<infer Value> ? Value : never;

function pricingAt(whole: PriceHistory, now: Instant): Pricing {
  const history = historyAt(whole, now, false);
  const { date, close } = history.bars.at(-1) ?? { date: '', close: 0 };
  const traded = (close * asTradedFactor(history.splits, date)).toFixed(4);
  return {
    history,
    price: traded,
    at: sessionOf(instrument, date).closesAt,
    day: date,
    source: 'Files',
    fallback: false,
    rates: null,
  };
}

function ordersOf(history: PriceHistory, wished: Wishes): BookOrder[] {
  let placedAt = FIRST_CLOSE;
  return wished.map(({ hours, size, byAmount, level, ...terms }, index) => {
    placedAt += hours * HOUR_MS;
    const basisDay = pricingAt(history, placedAt).day;
    const named = (level * asTradedFactor(history.splits, basisDay)).toFixed(2);
    const notional = byAmount && terms.side === 'BUY' ? String(size / 10) : null;
    return {
      ...terms,
      placedAt,
      basisDay,
      notional,
      symbol: 'ZVX',
      clientOrderId: `order ${index}`,
      status: 'ACCEPTED',
      reason: null,
      quantity: notional === null ? String(size / 1000) : null,
      limitPrice: terms.type === 'LIMIT' ? named : null,
      stopPrice: terms.type === 'STOP' ? named : null,
    };
  });
}

/** The book after it has been looked at, at each of the instants. No guard stands before it. */
function bookAfter(history: PriceHistory, orders: BookOrder[], looks: Instant[]) {
  const all = new Map(orders.map((order) => [order.clientOrderId, order]));
  const book: Book = { orders: [], entries: [] };
  for (const now of looks) {
    const open = [...all.values()].filter(
      ({ status, placedAt }) => status === 'ACCEPTED' && placedAt <= now,
    );
    const changes = settle(
      { ...book, orders: open },
      new Map([['ZVX', pricingAt(history, now)]]),
      now,
    );
    book.entries = [...book.entries, ...changes.entries];
    for (const order of changes.orders) all.set(order.clientOrderId, order);
  }
  return { ...book, orders: [...all.values()] };
}

it('keeps cash and shares adding up and never below zero, whatever is ordered', () => {
  const kinds = new Set<string>();
  fc.assert(
    fc.property(histories, wishes, (history, wished) => {
      const { entries, orders } = bookAfter(history, ordersOf(history, wished), [END]);
      const { lines } = balancesOf(entries);
      const account = accountOf(
        { orders: [], entries },
        new Map([['ZVX', pricingAt(history, END)]]),
        END,
      );
      expect(account.cash).toBe(sumOf([OPENING_CASH, ...lines.map(({ cash }) => cash)]).toFixed());
      expect(account.positions[0]?.quantity ?? '0').toBe(
        sumOf(lines.map(({ shares }) => shares)).toFixed(),
      );
      expect(
        lines.filter(
          ({ held, balance }) => held.lt(0) || balance.lt(0) || balance.decimalPlaces() > 2,
        ),
      ).toEqual([]);

      // The same sums again, in floats and on the last share basis.
      let [cash, shares] = [Number(OPENING_CASH), 0];
      for (const { kind, date, quantity, price: each } of lines.map(({ entry }) => entry)) {
        kinds.add(kind);
        const signed = Number(quantity) * (kind === 'BUY' ? 1 : -1);
        if (kind === 'DIVIDEND') cash += shares * (history.dividends[0]?.amount ?? NaN);
        if (kind !== 'BUY' && kind !== 'SELL') continue;
        cash -= signed * Number(each);
        shares += signed * asTradedFactor(history.splits, date);
      }
      expect(Number(account.cash)).toBeCloseTo(cash, 0);
      expect(Number(account.equity)).toBeCloseTo(
        cash + shares * (history.bars.at(-1)?.close ?? NaN),
        0,
      );
      expect(orders.filter(({ status }) => status === 'FILLED').length).toBe(
        entries.filter(({ key }) => key.startsWith('order')).length,
      );
    }),
    RUNS,
  );
  expect(kinds).toEqual(new Set(['BUY', 'SELL', 'SPLIT', 'DIVIDEND']));
});

it('comes to the same ledger whether it is looked at every day or only at the end', () => {
  const daily = [...DAYS.map((day) => sessionOf(instrument, day).closesAt), END];
  fc.assert(
    fc.property(histories, wishes, (history, wished) => {
      const [often, once] = [daily, [END, END]].map((looks) =>
        balancesOf(bookAfter(history, ordersOf(history, wished), looks).entries).lines.map(
          ({ entry, held, balance }) => [entry.key, entry.price, held.toFixed(), balance.toFixed()],
        ),
      );
      expect(often).toEqual(once);
    }),
    RUNS,
  );
});

it("fills only after the order, inside that day's range, and never beyond a limit", () => {
  fc.assert(
    fc.property(histories, wishes, (history, wished) => {
      const placed = ordersOf(history, wished);
      const { entries, orders } = bookAfter(history, placed, [END]);
      const wrong = orders.filter(({ clientOrderId, placedAt, limitPrice, side }) => {
        const fill = entries.find(({ key }) => key === clientOrderId);
        if (!fill) return false;
        const bar = history.bars.find(({ date }) => date === dayOf(fill.at, instrument.timeZone));
        const adjusted = Number(fill.price) / asTradedFactor(history.splits, fill.date);
        const inRange = bar && adjusted >= bar.low - 0.001 && adjusted <= bar.high + 0.001;
        const beyond =
          new Exact(fill.price).comparedTo(limitPrice ?? fill.price) === (side === 'BUY' ? 1 : -1);
        return fill.at < placedAt || !inRange || beyond;
      });
      expect(wrong).toEqual([]);
    }),
    RUNS,
  );
});

const at = (time: string) => Date.parse(`2024-03-05T${time}Z`);
const LIVE_BAR = {
  date: '2024-03-05',
  open: 90,
  high: 120,
  low: 80,
  close: 100,
  adjustedClose: 100,
  volume: 1,
};

it.each([
  [
    'takes a quote of the last minute while the market is open',
    '15:00:00',
    '14:59:30',
    null,
    '101',
  ],
  ['waits while the quote is delayed', '15:00:00', '14:45:00', null, null],
  ['does not take the last quote of a session that has closed', '21:00:10', '20:59:59', null, null],
  ['does not take a low that may have come before the order', '15:00:00', '15:00:00', '85', null],
  ['takes that low for an order from before the open', '13:00:00', '15:00:00', '85', '85'],
])('on live prices, a buy %s', (_, placed, quoted, limitPrice, expected) => {
  const history = {
    instrument,
    bars: [{ ...LIVE_BAR, unfinished: true }],
    splits: [],
    dividends: [],
  };
  const pricing = { ...pricingAt(history, END), price: '101', at: at(quoted) };
  const order = {
    symbol: 'ZVX',
    side: 'BUY',
    type: limitPrice ? 'LIMIT' : 'MARKET',
    timeInForce: 'DAY',
    quantity: '1',
    notional: null,
    limitPrice,
    stopPrice: null,
    clientOrderId: 'order',
    placedAt: at(placed),
    basisDay: '2024-03-05',
  } as const;
  const now = Math.max(at(placed), at(quoted));
  expect(outcomeOf(order, pricing, now)).toEqual(
    expected && { price: expected, day: '2024-03-05', at: now },
  );
});
