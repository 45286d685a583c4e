import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buildSchema } from 'graphql';
import { expect, test } from 'vitest';
import { breakingChanges } from '../../../scripts/schema/breaking-changes.ts';
import { releasedSchema, RELEASES } from '../../../scripts/schema/releases.ts';
import { scratchFolder } from '../support/test-database.ts';

const PRESENT = readFileSync('server/schema.graphql', 'utf8');

test('the check fails on a regenerated schema that has lost a field, and names it', () => {
  const file = path.join(scratchFolder(), 'schema.graphql');
  writeFileSync(file, PRESENT.replace('  feedCursor:', '  latestCursor:'));
  const check = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/schema/check.ts', file], {
    encoding: 'utf8',
  });
  expect(check.stderr).toContain('Query.feedCursor was removed.');
  expect(check.status).toBe(1);
});

test.each(RELEASES)('the copy of $commit cannot be replaced by a newer schema', (release) => {
  expect(breakingChanges(buildSchema(releasedSchema(release)), buildSchema(PRESENT))).toEqual([]);
  const folder = scratchFolder();
  writeFileSync(path.join(folder, `${release.commit}.graphql`), `${PRESENT}\nscalar Added\n`);
  expect(() => releasedSchema(release, folder)).toThrow('is not the schema of commit');
});

const SMALL =
  'type Query { runs(first: Int = 20, by: By): Int! } input By { depth: Depth = PRO } enum Depth { PRO FAST }';

test.each([
  ['Int!', 'Int', 'Query.runs changed type'],
  ['by: By', 'by: By, owner: ID!', 'A required arg owner'],
  [' FAST', '', 'FAST was removed'],
  ['= 20', '= 10', 'first has changed defaultValue'],
  ['= PRO', '= FAST', 'By.depth has changed its default'],
])('changing "%s" to "%s" breaks a release', (from, to, told) => {
  expect(breakingChanges(buildSchema(SMALL), buildSchema(SMALL.replace(from, to)))).toEqual([
    expect.stringContaining(told),
  ]);
});

test('additions break nothing', () => {
  const grown = SMALL.replace('FAST', 'FAST DEEP').replace('by: By', 'by: By, after: ID');
  expect(breakingChanges(buildSchema(SMALL), buildSchema(grown))).toEqual([]);
});
