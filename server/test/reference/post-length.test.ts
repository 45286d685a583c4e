import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { postLength } from '../../src/domain/drafts/length.ts';
import { lacksSharedData, sharedPath } from '../support/shared-data.ts';

const lengthCase = z.object({
  text: z.string(),
  expected: z.object({ weightedLength: z.number() }),
});
const reference = z.object({
  suites: z.record(z.string(), z.object({ config: z.string(), cases: z.array(lengthCase) })),
});

describe.skipIf(lacksSharedData('X’s length cases'))('the length of an X post', () => {
  it('agrees with every case of the current rule', () => {
    const file = readFileSync(sharedPath('reference', 'x-weighted-length.json'), 'utf8');
    const cases = Object.values(reference.parse(JSON.parse(file)).suites)
      .filter(({ config }) => config === 'v3')
      .flatMap((suite) => suite.cases);
    expect(cases).toHaveLength(24);
    expect(cases.map(({ text }) => postLength('X', text))).toEqual(
      cases.map(({ expected }) => expected.weightedLength),
    );
  });
});
