import * as fc from 'fast-check';
import { DateTime } from 'luxon';
import { expect, test } from 'vitest';
import { readBrokerFile } from '../../../test/support/read-broker-file.ts';
import { InvalidInputError } from '../../domain/failures/refusals.ts';
import { MINUTE_MS } from '../../domain/time/instant.ts';
import { wallClock } from './moments.ts';

const HEADER = ['Date', 'Symbol', 'Side', 'Quantity', 'Price', 'Currency'];

const trades = fc.uniqueArray(
  fc.record({
    minute: fc.integer({ min: 1, max: 2_000_000 }).filter((minute) => minute % 1440 !== 0),
    side: fc.constantFrom('BUY', 'SELL'),
    shares: fc.integer({ min: 1, max: 2_000_000 }),
    cents: fc.integer({ min: 1, max: 90_000_000 }),
  }),
  { minLength: 1, maxLength: 6, selector: ({ minute }) => minute },
);

const spellings = fc.record({
  delimiter: fc.constantFrom(',', ';', '\t', '|'),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
  top: fc.constantFrom('', '\uFEFF', 'Trades, all of them\n'),
  locale: fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN'),
  date: fc.constantFrom(
    'yyyy-MM-dd HH:mm',
    'dd.MM.yyyy HH:mm:ss',
    'M/d/yy h:mm a',
    'dd/MM/yyyy HH:mm',
    'd MMM yyyy, HH:mm',
    'yyyyMMdd;HHmmss',
  ),
  columns: fc.shuffledSubarray([...HEADER.keys()], { minLength: HEADER.length }),
});

test('however trades are spelled, they are read as they were or a question is asked', async () => {
  let read = 0;
  await fc.assert(
    fc.asyncProperty(
      trades,
      spellings,
      async (made, { delimiter, lineEnd, top, locale, date, columns }) => {
        const timeOf = (minute: number) => Date.UTC(2020, 0) + minute * MINUTE_MS;
        const rows = made.map(({ minute, side, shares, cents }) => [
          DateTime.fromMillis(timeOf(minute), { zone: 'utc', locale: 'en-US' }).toFormat(date),
          'ACME',
          side,
          shares.toLocaleString(locale),
          (cents / 100).toLocaleString(locale, { style: 'currency', currency: 'EUR' }),
          'EUR',
        ]);
        const lines = [HEADER, ...rows].map((cells) =>
          columns.map((at) => `"${cells[at]}"`).join(delimiter),
        );
        const reading = await readBrokerFile(top + lines.join(lineEnd), { timeZone: 'UTC' });
        if (reading.question) return reading.question.about === 'DATE_ORDER' && date.includes('/');
        read += 1;
        expect(reading.trades).toMatchObject(
          made
            .toSorted((one, other) => one.minute - other.minute)
            .map(({ minute, side, shares, cents }) => ({
              executedAt: timeOf(minute),
              side,
              quantity: String(shares),
              price: { amount: String(cents / 100), currency: 'EUR' },
            })),
        );
        return true;
      },
    ),
    { seed: 1, numRuns: 150 },
  );
  expect(read).toBeGreaterThan(120);
});

test('a slip of the keyboard never makes a row vanish, or crashes the reader', async () => {
  const row = '2024-03-14 10:00,ACME,Buy,10,12.50,USD';
  let reported = 0;
  const slip = fc.tuple(
    fc.nat(row.length),
    fc.string({ unit: fc.constantFrom(...'0159.,;:-/"( $eAé\0'.split('')), maxLength: 3 }),
    fc.nat(6),
  );
  await fc.assert(
    fc.asyncProperty(slip, async ([at, typed, cut]) => {
      const slipped = row.slice(0, at) + typed + row.slice(at + cut);
      try {
        const reading = await readBrokerFile([HEADER.join(), row, slipped, row, row].join('\n'));
        reported += reading.skipped.length;
        const lines = new Set([...reading.trades, ...reading.skipped].map(({ line }) => line));
        return reading.question !== null || lines.size === 4;
      } catch (error) {
        return error instanceof InvalidInputError;
      }
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(reported).toBeGreaterThan(50);
});

test('the remembered clock agrees with the zone database, on the days when clocks change too', () => {
  const zones = fc.constantFrom(
    'Europe/Berlin',
    'America/New_York',
    'Australia/Lord_Howe',
    'America/Santiago',
  );
  const days = fc.constantFrom(
    '2024-03-10',
    '2024-03-31',
    '2024-04-06',
    '2024-04-07',
    '2024-09-07',
    '2024-09-08',
    '2024-10-27',
    '2024-11-03',
  );
  fc.assert(
    fc.property(zones, days, fc.nat(1439), (zone, day, minute) => {
      const time = new Date(minute * MINUTE_MS).toISOString().slice(11, 16);
      expect(wallClock(zone)({ day, clockMs: minute * MINUTE_MS, zone: null })).toBe(
        DateTime.fromISO(`${day}T${time}`, { zone }).toMillis(),
      );
    }),
    { seed: 1, numRuns: 200 },
  );
});
