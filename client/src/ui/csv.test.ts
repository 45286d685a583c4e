import { expect, test } from 'vitest';
import { csvOf } from './csv.ts';

test.each([
  ['=1+1', `"'=1+1"`],
  ['-1+2', `"'-1+2"`],
  ['+1', `"'+1"`],
  ['@SUM(A1)', `"'@SUM(A1)"`],
  [' =1+1', `"' =1+1"`],
  ['=1+1\nmore', `"'=1+1\nmore"`],
  ['-1\n=2', `"'-1\n=2"`],
  [-0.05, '-0.05'],
  ['-0.05', '-0.05'],
  ['a "b", c', '"a ""b"", c"'],
  [null, ''],
])('the cell %j is written as %j', (value, written) => {
  expect(csvOf([{ row: 1, value }])).toBe(`\uFEFFrow,value\r\n1,${written}`);
});
