import { expect, test } from 'vitest';
import { writtenTime } from './written-time.ts';

const AT = Date.parse('2023-05-25T13:30Z');

test.each(['2023-05-25T09:30-04:00', '2023-05-25 13:30', '20230525T1330', AT / 1000, String(AT)])(
  '%s is read as an instant, in UTC unless it says otherwise',
  (given) => {
    expect(writtenTime('time', given)).toEqual({ at: AT, day: null });
  },
);

test.each(['2023-05-25', 20230525])('%s is a day', (given) => {
  expect(writtenTime('time', given)).toEqual({ at: Date.parse('2023-05-25'), day: '2023-05-25' });
});

test.each(['yesterday', '13:30', '2023', '2023-02-30', ''])('%j is refused by name', (given) => {
  expect(() => writtenTime('time_from', given)).toThrow('time_from cannot be');
});
