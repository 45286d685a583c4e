import { expect, test } from 'vitest';
import { timeOf } from './trade-time.ts';

test.each([
  ['America/New_York', '2024-05-20T14:33:00Z', '10:33 EDT'],
  ['Asia/Tokyo', '2024-05-20T19:59:00Z', '04:59 GMT+9 next day'],
  ['America/Los_Angeles', '2024-05-20T00:30:00Z', '17:30 PDT the day before'],
  ['UTC', null, null],
])('in %s, a trade of May 20 made at %s reads %s', (timeZone, executedAt, text) => {
  expect(timeOf({ tradeDate: '2024-05-20', executedAt }, timeZone)).toBe(text);
});
