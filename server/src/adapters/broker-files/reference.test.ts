import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { readBrokerFile } from '../../../test/support/read-broker-file.ts';
import { lacksSharedData, sharedPath } from '../../../test/support/shared-data.ts';
import type { FileTrade } from '../../domain/imports/reading.ts';
import { sumOf } from '../../domain/money/exact.ts';
import { matchRecord } from '../../domain/trades/matching.ts';
import { finish } from '../../domain/work/work.ts';

const StatedTrade = z.object({
  date: z.string(),
  symbol: z.string().nullable(),
  side: z.string(),
  quantity: z.number(),
  price: z.number(),
  currency: z.string(),
  isin: z.string().optional(),
  time: z.string().optional(),
});

const Expected = z.object({
  files: z.record(
    z.string(),
    z.object({
      broker: z.string(),
      buys: z.number(),
      sells: z.number(),
      first_trade: StatedTrade,
      last_trade: StatedTrade,
    }),
  ),
});

const bytesOf = (name: string) => readFileSync(sharedPath('brokers', name));

function expectTrade(trade: FileTrade | undefined, stated: z.infer<typeof StatedTrade>) {
  const pence = stated.currency === 'GBX';
  const zone = stated.time?.replace(' EST', '-05:00').replace(' EDT', '-04:00');
  const time = zone && (/[Z-]/.test(zone) ? zone : `${zone}Z`);
  expect(trade).toMatchObject({
    tradeDate: stated.date,
    symbol: stated.symbol,
    side: stated.side.toUpperCase(),
    quantity: String(stated.quantity),
    price: {
      amount: String(stated.price / (pence ? 100 : 1)),
      currency: pence ? 'GBP' : stated.currency,
    },
    executedAt: time ? Date.parse(`${stated.date}T${time}`) : null,
    ...(stated.isin && { isin: stated.isin }),
  });
}

const absent = lacksSharedData("brokers' own exports");
const files = absent ? {} : Expected.parse(JSON.parse(String(bytesOf('expected.json')))).files;

describe.skipIf(absent)("brokers' own exports", () => {
  test.each(Object.entries(files))('%s', async (name, expected) => {
    const { broker, question, trades } = await readBrokerFile(bytesOf(name), { timeZone: 'UTC' });
    expect({ broker, question }).toEqual({ broker: expected.broker, question: null });
    expect(trades.filter(({ side }) => side === 'BUY')).toHaveLength(expected.buys);
    expect(trades.filter(({ side }) => side === 'SELL')).toHaveLength(expected.sells);
    expectTrade(trades[0], expected.first_trade);
    expectTrade(trades.at(-1), expected.last_trade);
    expect(new Set(trades.map(({ fingerprint }) => fingerprint)).size).toBe(trades.length);
  });

  test('the thinkorswim statement nets what it says itself', async () => {
    const reading = await readBrokerFile(bytesOf('thinkorswim_statement.csv'));
    const trades = reading.trades.map((trade) => ({
      ...trade,
      id: trade.fingerprint,
      paper: null,
      importId: null,
      own: null,
    }));
    const record = finish(
      matchRecord({ trades, splits: [], markets: new Map(), today: '2025-01-01' }),
    );
    expect(sumOf(record.trades.map(({ pnl }) => pnl?.amount ?? 0)).toFixed(2)).toBe('99.00');
    expect(record.roundTrips.filter(({ open }) => open)).toEqual([]);
    expect(reading.skipped).toEqual([]);
  });
});
