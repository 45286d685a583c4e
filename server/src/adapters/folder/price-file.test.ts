import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InvalidInputError } from '../../domain/failures/refusals.ts';
import { numberIn } from '../tables/number-spellings.ts';
import { parsePriceFile } from './price-file.ts';

const HEADER = 'date,open,high,low,close,adj_close,volume';
const FIRST = '2024-03-04,1200.5,1250.25,1190,1240.75,1230.5,1500000';
const SECOND = '2024-03-15,1241,1260,1235.5,1255,1244.6,980000';
const CLEAN = [HEADER, FIRST, SECOND].join('\n');

const read = (content: string | Buffer, timeZone = 'America/New_York') =>
  parsePriceFile({ name: 'prices/X.csv', bytes: Buffer.from(content), savedAt: 0 }, timeZone).bars;
const dated = (first: string, second: string) =>
  CLEAN.replace('2024-03-04', first).replace('2024-03-15', second);

describe('a price file', () => {
  it('gives its bars', () => {
    expect(read(CLEAN)[0]).toEqual({
      date: '2024-03-04',
      open: 1200.5,
      high: 1250.25,
      low: 1190,
      close: 1240.75,
      adjustedClose: 1230.5,
      volume: 1_500_000,
      unfinished: false,
    });
  });

  it.each(
    Object.entries({
      'a byte order mark and CRLF': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}\r\n`,
      "Excel's Unicode text": Buffer.from(`\uFEFF${CLEAN.replaceAll(',', '\t')}`, 'utf16le'),
      'semicolons and decimal commas': CLEAN.replaceAll(',', ';').replaceAll('.', ','),
      'a separator hint': `sep=;\n${CLEAN.replaceAll(',', ';')}`,
      'thousands separators': CLEAN.replace('1240.75', '"$1,240.75"').replace(
        '980000',
        '"980,000"',
      ),
      "Yahoo's header": CLEAN.replace(HEADER, 'Date,Open,High,Low,Close,Adj Close,Volume'),
      "yfinance's three headers": CLEAN.replace(
        HEADER,
        'Price,Open,High,Low,Close,Adj Close,Volume\nTicker,X,X,X,X,X,X\nDate,,,,,,',
      ),
      'reversed columns': CLEAN.replace(/.+/g, (row) => row.split(',').toReversed().join()),
      'the newest first': [HEADER, SECOND, FIRST].join('\n'),
      'a title, empty rows and a footnote': `My "best" prices\n\n${HEADER}\n${FIRST}\n,,,\n${SECOND}\nSource: my broker`,
      'a totals row': `${CLEAN}\nTotal,,,,,,2480000`,
      'a null bar': `${CLEAN}\n2024-03-05,null,null,null,null,null,null`,
      'two overlapping downloads': `${CLEAN}\n${HEADER}\n${SECOND}`,
      'US dates': dated('3/4/24', '3/15/24'),
      'British dates': dated('04/03/2024', '15/03/2024'),
      'German dates': dated('04.03.2024', '15.03.2024'),
      'named months': dated('"Mar 4, 2024"', '15-Mar-24'),
      'serial dates': dated('45355', '45366'),
      'midnight stamps': dated('2024-03-04 00:00:00-05:00', '2024-03-15T00:00:00Z'),
    }),
  )('reads the same with %s', (_change, content) => expect(read(content)).toEqual(read(CLEAN)));

  it("dates a bar stamped in UTC by the exchange's calendar", () => {
    expect(read('date,close\n2024-03-03T15:00:00Z,10', 'Asia/Tokyo')[0]?.date).toBe('2024-03-04');
  });

  it.each([
    [CLEAN.replace('1255', '12x5'), 'line 3: close "12x5" is not a number. Write it like 1234.56'],
    [CLEAN.replace('1255', ''), 'line 3: close has no value'],
    [CLEAN.replace('1255', '-1255'), 'line 3: close "-1255" is negative'],
    [CLEAN.replace('1255', '125500'), 'line 3: close "125500" is far outside'],
    [CLEAN.replace('1260', '1200'), 'line 3: high "1200" is below the low'],
    [CLEAN.replace('1255', '"1255'), 'line 3: a quotation mark is not closed'],
    [CLEAN.replace('980000', '980,000'), 'has 8 cells, and the header 7'],
    [CLEAN.replace('1241,', ''), 'has 6 cells, and the header 7'],
    [`${CLEAN}\nsomething went wrong`.replaceAll('\n', '\r\n'), 'line 4: "something went'],
    [dated('#REF!', '2024-03-15'), 'line 2: date "#REF!" is not a date'],
    [dated('2024-02-30', '2024-03-15'), 'line 2: date "2024-02-30" is not a date'],
    [dated('03/04/2025', '04/04/2025'), 'line 2: date "03/04/2025" may have the day or the month'],
    [dated('2024-03-15', '2024-03-15'), 'line 3: date "2024-03-15" is also on line 2'],
    ['date;close\n2024-03-04;1.234', 'line 2: close "1.234" may have decimals or thousands'],
    ['date,open\n2024-03-04,5', 'line 1: the header has no close column'],
    ['date,close,Close\n2024-03-04,5,6', 'line 1: there are two close columns'],
    [FIRST, 'prices/X.csv has no header row'],
  ])('refuses broken content (%#), naming the place and the cause', (content, message) => {
    expect(() => read(content)).toThrow(InvalidInputError);
    expect(() => read(content)).toThrow(/^prices\/X.csv/);
    expect(() => read(content)).toThrow(message);
  });

  it('gives sound bars or a clear refusal, whatever is typed into it', () => {
    const slip = fc.tuple(fc.nat(CLEAN.length), fc.string({ maxLength: 3 }), fc.nat(3));
    fc.assert(
      fc.property(slip, ([at, typed, cut]) => {
        try {
          const bars = read(CLEAN.slice(0, at) + typed + CLEAN.slice(at + cut));
          return bars.every((bar) => bar.close > 0 && /^\d{4}-\d\d-\d\d$/.test(bar.date));
        } catch (error) {
          return error instanceof InvalidInputError;
        }
      }),
      { seed: 1, numRuns: 500 },
    );
    expect(read('')).toEqual([]);
  });
});

it.each([
  ['en-US', '.'],
  ['en-IN', '.'],
  ['de-CH', '.'],
  ['de-DE', ','],
  ['fr-FR', ','],
  ['sv-SE', ','],
] as const)('reads back any number as %s writes it', (locale, mark) => {
  const format = new Intl.NumberFormat(locale);
  fc.assert(
    fc.property(fc.integer({ min: -1e13, max: 1e13 }), (cents) => {
      expect(numberIn(format.format(cents / 100), mark)).toBe(cents / 100);
    }),
    { seed: 1 },
  );
});
