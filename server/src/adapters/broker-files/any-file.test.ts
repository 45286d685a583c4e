import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  readBrokerFile,
  skippedLines,
  tradeLines,
} from '../../../test/support/read-broker-file.ts';
import type { ReadingChoices } from '../../domain/imports/reading.ts';

const HEADER = 'Date,Symbol,Side,Quantity,Price';
const linesOf = async (file: string, choices?: Partial<ReadingChoices>) =>
  tradeLines(await readBrokerFile(file, choices));

describe('columns', () => {
  test.each([
    ['Trade Date,Ticker,B/S,Qty,Fill Price\n2024-03-04,acme,SLD,10,12.5', 'SELL? 10 ACME 12.5 USD'],
    [
      'Date,Stock,Type,Action,Shares,Price\n2024-03-04,ACME,Limit,BOT,10,12.5',
      'BUY 10 ACME 12.5 USD',
    ],
    [
      'Date,Symbol,Side,Action,Qty,Price\n2024-03-04,ACME,Long,Sell,10,12.5',
      'SELL 10 ACME 12.5 USD',
    ],
    [
      'Date,Symbol,Direction,Open/Close,Qty,Price\n2024-03-04,ACME,Long,Close,10,12.5',
      'SELL 10 ACME 12.5 USD',
    ],
    [
      'date,symbol,what,units,price_eur\n2024-03-04,ACME,Sell short,10,12.5',
      'SHORT 10 ACME 12.5 EUR',
    ],
    ['Date,Symbol,Quantity,Amount\n2024-03-04,ACME,-10,125', 'SELL? 10 ACME 12.5 USD'],
    [
      'Date,Symbol,Side,Qty,Net amount,Fee\n2024-03-04,ACME,Buy,10,-126,1',
      'BUY 10 ACME 12.5 USD fee 1 USD',
    ],
    [
      'Date,Symbol,Side,Qty,Amount\n2024-03-04,ACME,Buy,30000,100000',
      'BUY 30000 ACME 3.33333333333 USD',
    ],
    [
      `${HEADER},Commission,SEC Fee\n2024-03-04,ACME,Buy,10,12.5,-1,-0.07`,
      'BUY 10 ACME 12.5 USD fee 1.07 USD',
    ],
    [
      `${HEADER},Total (EUR),Fee (EUR),FX rate\n2024-03-04,ACME,Buy,10,12.5,100,2,0.8`,
      'BUY 10 ACME 12.5 USD fee 2.5 USD',
    ],
    [
      `${HEADER},Fee,Currency\n2024-03-04,BOLT.L,Buy,10,425,5,GBp`,
      'BUY 10 BOLT.L 4.25 GBP fee 5 GBP',
    ],
    [`${HEADER} (p)\n2024-03-04,BOLT.L,Buy,10,425`, 'BUY 10 BOLT.L 4.25 GBP'],
    [`${HEADER},Value (£)\n2024-03-04,BOLT.L,Buy,10,425,42.50`, 'BUY 10 BOLT.L 4.25 GBP'],
    [
      'Datum;ISIN;Typ;Stück;Kurs\n4.3.2024;DE0000000017;Kauf;1.000;12,50 €',
      'BUY 1000 DE0000000017 12.5 EUR',
    ],
    ['Date,Security,Code,Side,Qty,Price\n2024-03-04,Acme Inc,NYSE:ACME,B,1,2', 'BUY 1 ACME 2 USD'],
    [
      'Date,Symbol,Direction,Action,Qty,Price\n2024-03-04,ACME,Short,Sell,1,2',
      'SHORT 1 ACME 2 USD',
    ],
    ['Date,Symbol,Term,Action,Qty,Price\n2024-03-04,ACME,Short,Sell,1,2', 'SELL? 1 ACME 2 USD'],
    ['Date,Symbol,Side,Qty,Price paid,Value\n2024-03-04,ACME,Buy,1,2,3', 'BUY 1 ACME 2 USD'],
    [`${HEADER},Brokerage\n2024-03-04,ACME,Buy,1,2,Schwab`, 'BUY 1 ACME 2 USD'],
    [`${HEADER},Brokerage\n2024-03-04,ACME,Buy,1,2,3`, 'BUY 1 ACME 2 USD fee 3 USD'],
    [
      `${HEADER},Fee,Commission,Total fees\n2024-03-04,ACME,Buy,1,2,1,2,3`,
      'BUY 1 ACME 2 USD fee 3 USD',
    ],
    [
      `${HEADER},Fee,Commission,Total fees\n2024-03-04,ACME,Buy,1,2,1,4,1`,
      'BUY 1 ACME 2 USD fee 5 USD',
    ],
  ])('%j', async (file, trade) => {
    expect(await linesOf(file)).toEqual([`2024-03-04 ${trade}`]);
  });

  const feeUnder = async (heading: string) =>
    (await readBrokerFile(`${HEADER},${heading}\n2024-03-04,ACME,Buy,10,12.5,7`)).trades.map(
      ({ fee }) => fee?.amount ?? null,
    );

  test.each([
    'Fees & Comm',
    'Fees and taxes',
    'Fee total',
    'Commission charged',
    'Commision',
    'Total commission + fees',
    'Costs',
    'Total costs',
    'Other costs',
    'Costs & charges',
    'Dealing charge',
    'Total charges',
    'Expenses',
    'Transaction tax',
    'Fee 1',
    'VAT',
    'Ordergebühr',
    'Transactiekosten',
    'Frais de courtage',
    '手续费',
  ])('%s is a fee', async (heading) => {
    expect(await feeUnder(heading)).toEqual(['7']);
  });

  test.each([
    'Total with fees',
    'Total + fees',
    'Cost w/ commission',
    'Amount net of fees',
    'Proceeds less fees',
    'Commission %',
    'Commission rate',
    'Cost basis',
    'Withholding tax',
  ])('%s is no fee', async (heading) => {
    expect(await feeUnder(heading)).toEqual([null]);
  });

  const costs = (heading: string, small: string, large: string) =>
    `${HEADER},${heading}\n2024-03-04,ACME,Buy,10,50,${small}\n2024-03-05,ACME,Buy,100,50,${large}`;

  test.each([
    ['Cost', '2', '2', ['2', '2']],
    ['Cost', '502', '5002', [null, null]],
    ['Costs', '500', '5000', [null, null]],
    ['Costs', '', '4', [null, '4']],
    ['Commission,Stamp duty,Costs', '2,1,3', '2,4,6', ['3', '6']],
    ['Commission,Costs', '2,1', '2,4', ['3', '6']],
  ])('%s of %j and %j gives the fees %j', async (heading, small, large, fees) => {
    const { trades } = await readBrokerFile(costs(heading, small, large));
    expect(trades.map(({ fee }) => fee?.amount ?? null)).toEqual(fees);
  });

  test.each([
    ['Cost', '3', '30'],
    ['Cost', '49', '49'],
    ['Costs', '5', '50'],
    ['Fee (broker)', '2', '2'],
    ['Steuern', '', '20'],
  ])(
    '%s of %j and %j is asked about, and either answer settles it',
    async (heading, small, large) => {
      const file = costs(heading, small, large);
      const { question, columns } = await readBrokerFile(file);
      expect(question).toEqual({
        about: 'COLUMNS',
        message: expect.stringContaining(`"${heading}" may hold fees`),
      });
      const others = columns.filter(({ column }) => column !== 5);
      expect((await linesOf(file, { columns: others }))[1]).toBe('2024-03-05 BUY 100 ACME 50 USD');
      expect(
        (await linesOf(file, { columns: [...others, { role: 'FEE', column: 5 }] }))[1],
      ).toContain(`fee ${large} USD`);
    },
  );

  test('a file with only dividends asks nothing', async () => {
    expect(await readBrokerFile(`${HEADER}\n2024-03-04,ACME,Dividend,10,0.24`)).toMatchObject({
      question: null,
      trades: [],
      skipped: [{ line: 2, reason: 'A dividend or distribution.' }],
    });
  });

  test.each([
    ['Filled', [3]],
    ['Closed', [2, 3]],
  ])('beside the status %s, the rows %j are trades', async (other, lines) => {
    const rows = ['Open', other, 'Void'].map((status) => `2024-03-04,ACME,Buy,1,2,${status}`);
    const { trades } = await readBrokerFile([`${HEADER},Status`, ...rows].join('\n'));
    expect(trades.map(({ line }) => line)).toEqual(lines);
  });

  test('an account and a note are kept, and a file with no account is "Imported"', async () => {
    const { trades } = await readBrokerFile(
      `${HEADER},Account,Notes\n2024-03-04,ACME,Buy,1,2,IRA,"'=one\ntwo"\n2024-03-05,ACME,Buy,1,2,,`,
    );
    expect(trades).toMatchObject([
      { line: 2, account: 'IRA', note: '=one\ntwo' },
      { line: 4, account: 'Imported', note: null },
    ]);
  });
});

describe('questions', () => {
  const roles = ['DATE', 'SYMBOL', 'SIDE', 'QUANTITY', 'PRICE'] as const;
  const columns = roles.map((role, column) => ({ role, column }));

  test.each<[string, string, string, Partial<ReadingChoices>, string]>([
    [
      'DATE_ORDER',
      `${HEADER}\n03/04/2025,ACME,Buy,1,2`,
      'Line 2: the date "03/04/2025"',
      { dateOrder: 'DAY_FIRST' },
      '2025-04-03 BUY 1 ACME 2 USD',
    ],
    [
      'DECIMAL_MARK',
      `${HEADER}\n2024-03-04,ACME,Buy,1.234,2`,
      'Line 2: the quantity "1.234"',
      { decimalMark: 'COMMA' },
      '2024-03-04 BUY 1234 ACME 2 USD',
    ],
    [
      'CURRENCY',
      `${HEADER}\n2024-03-04,BOLT.L,Buy,1,425`,
      'Line 2: nothing gives the currency of "BOLT.L"',
      { currency: 'GBX' },
      '2024-03-04 BUY 1 BOLT.L 4.25 GBP',
    ],
    [
      'COLUMNS',
      'Mine\nA;B;C;D;E\n2024-03-04;ACME;Buy;1;2,5',
      'Line 2: no column is known to hold the date',
      { columns },
      '2024-03-04 BUY 1 ACME 2.5 USD',
    ],
    [
      'COLUMNS',
      '2024-03-04,ACME,Buy,1,2',
      'The file has no header',
      { columns },
      '2024-03-04 BUY 1 ACME 2 USD',
    ],
    [
      'COLUMNS',
      'Date,Symbol,X,Quantity,Price\n2024-03-04,ACME,,1,2',
      'which trades are buys',
      { columns: columns.toSpliced(2, 1) },
      '2024-03-04 BUY 1 ACME 2 USD',
    ],
    [
      'COLUMNS',
      `${HEADER},Exit price\n2024-03-04,ACME,Long,1,2,3`,
      '"Exit price"',
      { columns },
      '2024-03-04 BUY 1 ACME 2 USD',
    ],
    [
      'COLUMNS',
      'Date,Symbol,Side,Qty,Entry price,Value\n2024-03-04,ACME,Buy,1,2,3',
      '"Entry price"',
      { columns },
      '2024-03-04 BUY 1 ACME 2 USD',
    ],
  ])('%s: %j', async (about, file, cause, choices, trade) => {
    expect(await readBrokerFile(file)).toMatchObject({
      question: { about, message: expect.stringContaining(cause) },
      trades: [],
      skipped: [],
    });
    expect(await linesOf(file, choices)).toEqual([trade]);
  });

  const dated = (dates: string) =>
    [HEADER, ...dates.split(' ').map((date) => `${date},ACME,Buy,1,2`)].join('\n');

  test.each([
    ['24/03/04 24/03/05', '2004-03-24 or 2024-03-04. Say whether the day or the year comes first'],
    ['24-03-04', '2004-03-24 or 2024-03-04'],
    [
      '11/03/04',
      '2004-03-11, 2004-11-03 or 2011-03-04. Say whether the day, the month or the year',
    ],
  ])('a short year that may come first is asked about: %s', async (dates, cause) => {
    expect((await readBrokerFile(dated(dates))).question).toEqual({
      about: 'DATE_ORDER',
      message: expect.stringContaining(cause),
    });
    expect((await linesOf(dated(dates), { dateOrder: 'DAY_FIRST' }))[0]).toMatch(/^2004-03-/);
    expect((await linesOf(dated(dates), { dateOrder: 'YEAR_FIRST' }))[0]).toMatch(/^20..-03-04/);
  });

  test.each([
    ['24/03/04 5/04/04', '2004-03-24'],
    ['24/03/04 25/03/2004', '2004-03-24'],
    ['24/02/04 23/02/00', '2004-02-24'],
    ['24/03/04 25/03/04', '2004-03-24'],
    ['24.03.04', '2004-03-24'],
    ['24/03/04 24/03/5', '2024-03-04'],
    ['24/03/04 99/12/30', '2024-03-04'],
    ['11/03/04 11/23/04', '2004-11-03'],
  ])('the other dates of %s settle it', async (dates, day) => {
    const { trades } = await readBrokerFile(dated(dates));
    expect(trades.find(({ line }) => line === 2)?.tradeDate).toBe(day);
  });

  test('an order that puts a trade in the future is ruled out', async () => {
    vi.setSystemTime('2025-06-01');
    onTestFinished(() => void vi.useRealTimers());
    expect((await linesOf(dated('24/03/04 24/03/28')))[0]).toMatch(/^2024-03-04/);
    expect((await linesOf(dated('04/03/24 28/03/24')))[0]).toMatch(/^2024-03-04/);
  });

  test('one telling value settles the rest, and a file of both orders settles nothing', async () => {
    const file = `${HEADER}\n03/04/2025,ACME,Buy,1.234,2\n03/25/2025,ACME,Buy,1,2.5`;
    expect((await linesOf(file))[0]).toBe('2025-03-04 BUY 1.234 ACME 2 USD');
    const mixed = await readBrokerFile(`${file}\n26/03/2025,ACME,Buy,1,2`);
    expect(mixed.question?.about).toBe('DATE_ORDER');
  });

  test.each<[Partial<ReadingChoices>, string]>([
    [{ columns: [{ role: 'DATE', column: 9 }] }, 'There is no column 9'],
    [{ columns: [...columns, { role: 'DATE', column: 1 }] }, 'Only one column can be the date'],
    [{ currency: 'dollars' }, '"dollars" is not a currency'],
    [{ timeZone: 'Mars' }, '"Mars" is not a time zone'],
  ])('the choice %j is refused', async (choices, message) => {
    await expect(readBrokerFile(`${HEADER}\n2024-03-04,ACME,Buy,1,2`, choices)).rejects.toThrow(
      message,
    );
  });
});

describe('times', () => {
  test.each([
    ['15.45', '15:45'],
    ['9h05', '09:05'],
    ['3pm', '15:00'],
  ])('%s in a column of times', async (written, time) => {
    expect(
      await linesOf(`${HEADER},Time\n2024-03-04,ACME,Buy,1,2,${written}`, { timeZone: 'UTC' }),
    ).toEqual([`2024-03-04 ${time}:00Z BUY 1 ACME 2 USD`]);
  });

  test.each([
    ['2024-01-15 16:33', 'Europe/Berlin', '2024-01-15 15:33:00Z', 'Europe/Berlin'],
    ['2024-03-31 16:33', 'Europe/Berlin', '2024-03-31 14:33:00Z', 'Europe/Berlin'],
    ['2024-01-15 08:00', null, '2024-01-15 23:00:00Z', 'Asia/Tokyo'],
    ['2024-01-15T16:33:00-05:00', 'Europe/Berlin', '2024-01-15 21:33:00Z', null],
    ['15 Jul 2024 4:33 PM ET', 'Europe/Berlin', '2024-07-15 20:33:00Z', null],
    ['45306.6875', 'UTC', '2024-01-15 16:30:00Z', 'UTC'],
    ['20240115.0', 'UTC', '2024-01-15', null],
    ['2024-01-15 00:00:00', 'Europe/Berlin', '2024-01-15', null],
  ])('%s in %s', async (written, timeZone, moment, used) => {
    const reading = await readBrokerFile(`${HEADER}\n${written},ACME,Buy,1,2`, { timeZone });
    expect(tradeLines(reading)).toEqual([`${moment} BUY 1 ACME 2 USD`]);
    expect(reading.timeZone).toBe(used);
  });
});

describe('order', () => {
  const sidesOf = async (...rows: string[]) =>
    (await readBrokerFile([HEADER, ...rows.map((row) => `2024-03-${row},1,2`)].join('\n'))).trades
      .map(({ side, line }) => `${side} ${line}`)
      .join();

  test('a file that runs newest first is turned round', async () => {
    expect(await sidesOf('05,ACME,Sell', '05,ACME,Buy', '04,BOLT,Buy')).toBe('BUY 4,BUY 3,SELL 2');
  });

  test('a file that runs oldest first keeps a sell before its cover', async () => {
    expect(await sidesOf('04,BOLT,Buy', '05,ACME,Sell', '05,ACME,Buy')).toBe('BUY 2,SELL 3,BUY 4');
  });

  test('where nothing tells, buys come first, and covers last', async () => {
    expect(await sidesOf('05,BOLT,Cover', '05,BOLT,Short', '05,ACME,Sell', '05,ACME,Buy')).toBe(
      'BUY 5,SELL 4,SELL 3,BUY 2',
    );
  });
});

test('equal trades differ by their fingerprints, which an overlapping file repeats', async () => {
  const printsOf = async (...rows: string[]) =>
    (await readBrokerFile([HEADER, ...rows].join('\n'))).trades.map(
      ({ fingerprint }) => fingerprint,
    );
  const buy = '2024-03-04 10:00:15,ACME,Buy,1,2';
  const first = await printsOf(buy, buy);
  const later = await printsOf(
    '2024-03-05 10:00,ACME,Buy,1,2',
    'Mar 4 2024 10:00,acme,BOT,1.0,$2.00',
    buy,
  );
  expect(later.slice(0, 2)).toEqual(first);
  expect(new Set(later).size).toBe(3);
  // Stored fingerprints must go on matching.
  expect(first[0]).toBe('0DKE-Hvyd5x_sYsq0jnu');
});

test('every row that is not imported has its line and reason, and no other line does', async () => {
  const reading = await readBrokerFile(`My trades

${HEADER},Fee,Status
2024-03-04,ACME,Buy,10,12.50,,
2024-03-04,ACME,Buy,ten,12.50,,
2024-02-30,ACME,Buy,10,12.50,,
2999-03-04,ACME,Buy,10,12.50,,
,ACME,Buy,10,12.50,,
2024-03-04,,Buy,10,12.50,,
2024-03-04,ACME,Byu,10,12.50,,
2024-03-04,ACME,Buy,-10,12.50,,
2024-03-04,ACME,Buy,10,,,
2024-03-04,ACME,Buy,10,12.50,free,
2024-03-04,ACME,Buy,10,1,250.50,,
2024-03-04,ACME,Buy,12.50,1
2024-03-04;ACME;Buy;10;12.50
2024-03-04,ACME,Buy,10,12.50,,Rejected
2024-03-04,ACME,Dividend,,,,
2024-03-05,ACME,Split 3-for-1,,,,
,,,,,,
${HEADER},Fee,Status
Total,,,10,,,
,,,10,,,Grand total
Exported on 2024-03-06`);
  expect(reading.trades.map(({ line }) => line)).toEqual([4]);
  expect(reading.splits).toMatchObject([{ symbol: 'ACME', date: '2024-03-05', ratio: '3' }]);
  expect(skippedLines(reading).map((line) => line.split('. ')[0])).toEqual([
    '5 The quantity "ten" is not a number.',
    '6 The date "2024-02-30" cannot be read',
    '7 The date 2999-03-04 is in the future.',
    '8 The date is missing.',
    '9 The symbol is missing.',
    '10 The action "Byu" is not a buy or a sell.',
    '11 It is a buy, yet its quantity is -10.',
    '12 The price is missing.',
    '13 The fee "free" is not a number.',
    '14 It has 8 cells, and the header 7',
    '15 It has 5 cells, and the header 7',
    '16 It has 1 cell, and the header 7',
    '17 An order that was not filled: "Rejected".',
    '18 A dividend or distribution.',
    '19 A stock split.',
  ]);
});
