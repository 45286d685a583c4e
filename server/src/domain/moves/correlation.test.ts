import { expect, test } from 'vitest';
import { instrumentOf } from '../../../test/support/stub-source.ts';
import { HOUR_MS } from '../time/instant.ts';
import { correlationOf } from './correlation.ts';

const window = { from: Date.parse('2024-02-21T21:00Z'), to: Date.parse('2024-02-22T21:00Z') };
const instrument = instrumentOf('ZRVX', { name: 'Zorvex Inc.' });
const BEAT = 'Zorvex beats earnings estimates and raises guidance';

const judge = (title: string, publishedAt: number | null, change = 0.15) =>
  correlationOf(
    { title, publishedAt, dateOnly: false, publisher: null, url: null, text: null },
    { instrument, change, window },
  );

test('results before a rise are strong evidence, and weaker before a fall', () => {
  const [rise, fall] = [judge(BEAT, window.from), judge(BEAT, window.from, -0.15)];
  expect(rise).toMatchObject({ strength: 'STRONG', temporalScore: 1, relevanceScore: 1 });
  expect(rise.score).toBeCloseTo(0.7 + 0.3 * rise.magnitudeScore);
  expect(rise.justification).toContain('a major event at Zorvex Inc. Its tone agrees');
  expect(fall.score).toBeLessThan(rise.score);
  expect(fall.justification).toContain('opposes');
});

test.each([
  ['came after the move', BEAT, window.to + 1],
  ['100 hours before', BEAT, window.from - 100 * HOUR_MS],
  ['has no time', BEAT, null],
  ['does not name Zorvex', 'Kelp beats earnings estimates', window.from],
  ['only reports the price', 'Zorvex stock jumps 15%', window.from],
])('a headline scores 0 when the reason is "%s"', (reason, title, at) => {
  expect(judge(title, at)).toMatchObject({
    score: 0,
    strength: 'WEAK',
    justification: expect.stringContaining(reason),
  });
});
