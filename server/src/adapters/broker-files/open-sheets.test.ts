import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import writeXlsxFile, { type SheetData } from 'write-excel-file/node';
import {
  readBrokerFile,
  skippedLines,
  tradeLines,
} from '../../../test/support/read-broker-file.ts';
import { InvalidInputError, RefusedError } from '../../domain/failures/refusals.ts';
import { refuseLargeWorkbook } from './xlsx-bounds.ts';
import { MAX_FILE_ROWS } from '../../domain/imports/limits.ts';
import { openSheets } from './open-sheets.ts';

const HEADER = ['Date', 'Time', 'Symbol', 'Side', 'Quantity', 'Price'];
const BUY = ['2024-03-04', '10:00', 'ACME', 'Buy', 1, 2];

const workbook = (sheets: Record<string, SheetData>) =>
  writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

describe('a workbook', () => {
  test('gives dates, times and numbers as its cells hold them', async () => {
    const day = { value: new Date('2024-03-04'), format: 'dd/mm/yyyy' };
    const bytes = await workbook({
      Notes: [['Nothing here']],
      Trades: [
        ['My trades'],
        [null],
        HEADER,
        [day, { value: 9.5 / 24, format: 'hh:mm' }, 'ACME', 'Buy', 1.234, 0.1 + 0.2],
        [day, null, 'ACME', 'Dividend', null, null],
        [45356, 0.75, 'ACME', 'Sell', 1, '12,5'],
      ],
    });
    const reading = await readBrokerFile(bytes, { timeZone: 'UTC' });
    expect(reading.sheets).toEqual(['Notes', 'Trades']);
    expect(tradeLines(reading)).toEqual([
      '2024-03-04 09:30:00Z BUY 1.234 ACME 0.3 USD',
      '2024-03-05 18:00:00Z SELL? 1 ACME 12.5 USD',
    ]);
    expect(skippedLines(reading)).toEqual(['5 A dividend or distribution.']);
  });

  test('with two sheets of trades asks which', async () => {
    const bytes = await workbook({ Old: [HEADER, BUY], New: [HEADER, BUY, BUY] });
    expect((await readBrokerFile(bytes)).question).toEqual({
      about: 'SHEET',
      message: 'The sheets "Old" and "New" may each hold trades. Choose one.',
    });
    expect((await readBrokerFile(bytes, { sheet: 'New' })).trades).toHaveLength(2);
    await expect(readBrokerFile(bytes, { sheet: 'Other' })).rejects.toThrow(
      'It has "Old" and "New"',
    );
  });

  test('is refused where it is too long, too sparse or unpacks too far', async () => {
    const bytes = await workbook({ Trades: [HEADER, BUY, BUY] });
    await expect(readBrokerFile(bytes, {}, 1)).rejects.toThrow('more than 1 rows');
    const far =
      '<worksheet><sheetData><row r="900000"><c r="XFD900000"><v>1</v></c></row></sheetData></worksheet>';
    const sparse = zipSync({ ...unzipSync(bytes), 'xl/worksheets/sheet1.xml': strToU8(far) });
    await expect(readBrokerFile(sparse)).rejects.toThrow('spans too many cells');
    const padded = { name: 'big.xlsx', bytes: zipSync({ 'a.xml': new Uint8Array(2e6) }) };
    await expect(refuseLargeWorkbook(padded, 10, 1)).rejects.toThrow('unpacks to more than 1 MB');
  });

  test('that is cut short says so', async () => {
    const bytes = await workbook({ Trades: [HEADER, BUY] });
    await expect(readBrokerFile(bytes.subarray(0, 900))).rejects.toThrow('is damaged');
  });
});

test.each<[string | Uint8Array, string]>([
  ['', 'is empty'],
  ['\uFEFF\r\n,,,\r\n', 'is empty'],
  ['%PDF-1.7', 'is a PDF'],
  [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'is an old Excel file'],
  ['<html><table>', 'is a web page'],
  [Buffer.from('89504e470d0a1a0a0000000d', 'hex'), 'is not a text file'],
  [zipSync({ 'trades.csv': strToU8('a,b') }), 'is not an XLSX workbook'],
  [`${HEADER.join()}\n${BUY.join()}\n"${BUY.join()}\n${BUY.join()}`, 'line 3: a quotation mark'],
  [
    `${HEADER.join()},Note\n${BUY.join()},"a\n${BUY.join()},"b"\n${BUY.join()},`,
    'line 2: a quotation mark',
  ],
])('unreadable file %# gets its cause', async (content, cause) => {
  const reading = readBrokerFile(content);
  await expect(reading).rejects.toThrow(cause);
  await expect(reading).rejects.toBeInstanceOf(InvalidInputError);
});

test('the limit counts rows, not the header, empty lines or breaks within a cell', async () => {
  const file = `${HEADER.join()},Note\n\n${`${BUY.join()},"a\nb"\n\n`.repeat(3)}`;
  expect((await readBrokerFile(file, {}, 3)).trades).toHaveLength(3);
  await expect(readBrokerFile(file, {}, 2)).rejects.toBeInstanceOf(RefusedError);
});

test('another encoding is named as the cause where it matters', async () => {
  const read = (text: string) => readBrokerFile(Buffer.from(text, 'latin1'));
  const priced = await read('Date,Symbol,Side,Qty,Price\n2024-03-04,BOLT,Buy,1,£2');
  expect(priced.skipped[0]?.reason).toContain('is not UTF-8');
  const headed = await read('Datum;Symbol;Typ;Stück;Kurs\n4.3.2024;BOLT;Kauf;1;2');
  expect(headed.question?.message).toContain('is not UTF-8');
});

test("Excel's Unicode text is read", async () => {
  const file = Buffer.from(`\uFEFF${HEADER.join('\t')}\r\n${BUY.join('\t')}\r\n`, 'utf16le');
  expect(tradeLines(await readBrokerFile(file))).toEqual(['2024-03-04 01:00:00Z BUY 1 ACME 2 USD']);
});

test('one row past the stated limit is refused before any row is parsed', async () => {
  const row = '2024-03-04,ACME,Buy,1,2\n';
  const file = (rows: number) => ({
    name: 'long.csv',
    bytes: Buffer.from(`Date,Symbol,Side,Quantity,Price\n${row.repeat(rows)}`),
  });
  const parsing = new Error('It is being parsed');
  const open = (rows: number) =>
    openSheets(file(rows), MAX_FILE_ROWS, () => {
      throw parsing;
    });
  await expect(open(250_001)).rejects.toThrow('long.csv has more than 250,000 rows');
  await expect(open(250_000)).rejects.toBe(parsing);
});
