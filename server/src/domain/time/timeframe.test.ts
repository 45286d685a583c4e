import { expect, test } from 'vitest';
import { barsIn, startOf, timeframeOf } from './timeframe.ts';

const BARS = ['2023-12-28', '2023-12-29', '2024-01-02', '2024-01-05', '2024-01-08'].map((date) => ({
  date,
  open: 1,
  high: 1,
  low: 1,
  close: 1,
  adjustedClose: 1,
  volume: 1,
  unfinished: false,
}));

test.each([
  ['2d', '2024-01-05'],
  ['3 Days', '2024-01-02'],
  ['24h', '2024-01-08'],
  ['1wk', '2024-01-02'],
  ['YTD', '2024-01-02'],
  ['1mo', '2023-12-28'],
  ['max', '2023-12-28'],
])('%s of prices, counted back from the last bar, begins on %s', (text, first) => {
  expect(barsIn(BARS, timeframeOf(text))[0]?.date).toBe(first);
});

test('news goes back by the calendar, and never before 1970', () => {
  const end = Date.parse('2024-03-31T12:00Z');
  expect(startOf(timeframeOf('7d'), end)).toBe(Date.parse('2024-03-24T12:00Z'));
  expect(startOf(timeframeOf('1mo'), end)).toBe(Date.parse('2024-02-29T12:00Z'));
  expect(startOf(timeframeOf('9999y'), end)).toBe(0);
});

test('a bare m is refused, since it could be minutes or months', () => {
  expect(() => timeframeOf('30m')).toThrow(/minutes or months\. Write 30mo/);
});

test.each(['', '0d', '-5d', '1.5d', '5min', 'soon'])('%j is no timeframe', (text) => {
  expect(() => timeframeOf(text)).toThrow('is not a timeframe');
});
