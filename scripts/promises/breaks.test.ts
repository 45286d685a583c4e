import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../run-tool.ts';
import { BREAKS } from './breaks.ts';
import { outcomeOf } from './outcome.ts';

const read = (...parts: string[]) => readFileSync(path.join(ROOT, ...parts), 'utf8');
const sections = read('docs/promises.md').split(/^## /m);

test.each(BREAKS)('the break by which $harm still fits the code and the manual', (one) => {
  const [file, name] = one.test;
  expect(read('server/src', one.file).split(one.text), `${one.file}: ${one.text}`).toHaveLength(2);
  expect(read('server', file).includes(name), `${file}: ${name}`).toBe(true);
  const section = sections.find((text) => text.startsWith(`${one.promise}. `));
  expect(section).toContain(`\`${file}\``);
  expect(section).toContain(name);
});

test('each of the eight promises has a break', () => {
  expect([...new Set(BREAKS.map(({ promise }) => promise))]).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

const ran = (status: string, ...failureMessages: string[]) => ({ status, failureMessages });

test.each([
  ['PASSED', '', [ran('passed'), ran('skipped')]],
  ['FAILED', '', [ran('passed'), ran('failed', 'AssertionError: expected 1 to be 2')]],
  ['FAILED', '', [ran('failed', 'Error: promise resolved "null" instead of rejecting')]],
  ['FAILED', '', [ran('failed', "Error: expected [] to include 'manager'")]],
  ['CRASHED', '', [ran('failed', 'TypeError: size is not a function')]],
  ['CRASHED', '', [ran('failed', 'Error: Test timed out in 120000ms.')]],
  ['CRASHED', '', [ran('skipped')]],
  ['CRASHED', 'Transform failed with 1 error', []],
])('only a failed assertion catches a break: %s (%#)', (kind, message, assertionResults) => {
  expect(outcomeOf({ testResults: [{ message, assertionResults }] }).kind).toBe(kind);
});
