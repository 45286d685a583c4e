import { expect, test } from 'vitest';
import { forecastPath } from './forecast-path.ts';

const forecast = { expectedReturn: 0.02, noiseBand: 0.1, tradingDays: 4 };
const closing = (...dates: string[]) => dates.map((date) => ({ date, close: 200 }));

test('a stock’s forecast skips the weekend, and its band widens as the root of time', () => {
  const path = forecastPath(closing('2025-05-15', '2025-05-16'), forecast);
  expect(path.map(({ day }) => day.slice(8))).toEqual(['16', '19', '20', '21', '22']);
  expect(path.at(1)).toMatchObject({ upper: 210, lower: 190 });
  expect(path.at(-1)).toMatchObject({ expected: 204, lower: 180 });
});

test('a coin’s forecast runs through the weekend', () => {
  const path = forecastPath(closing('2025-05-11', '2025-05-16'), forecast);
  expect(path.map(({ day }) => day.slice(8))).toEqual(['16', '17', '18', '19', '20']);
});
