import { describe, expect, it } from 'vitest';
import { headline, MOVE_DAY, ZORVEX } from '../../../test/support/made-up-market.ts';
import { MOST_EVIDENCE, rankEvidence, strengthOf } from './evidence.ts';
import { moveWindow, temporalScore } from './news-timing.ts';

const DAYS = { previousDay: '2024-09-13', day: MOVE_DAY };
const window = moveWindow(ZORVEX, DAYS, Infinity);
const rank = (change: number, ...titles: string[]) =>
  rankEvidence(
    titles.map((title) => headline(title, '2024-09-16T12:00Z')),
    { instrument: ZORVEX, change, window },
  );

describe("the timing of news for a Monday's move", () => {
  it.each([
    ['a second after the close', '2024-09-16T20:00:01Z', 0],
    ['at the close', '2024-09-16T20:00Z', 1],
    ['on Saturday', '2024-09-14T09:00Z', 1],
    ["two hours before Friday's close", '2024-09-13T18:00Z', 1],
    ['13 hours before it', '2024-09-13T07:00Z', 0.65],
    ['24 hours before it', '2024-09-12T20:00Z', 0.3],
    ['72 hours before it', '2024-09-10T20:00Z', 0.2],
    ['any earlier', '2024-09-10T19:59Z', 0],
  ])('%s', (_, at, score) => {
    expect(temporalScore(Date.parse(at), window)).toBeCloseTo(score);
  });

  it('ends now while the session is open', () => {
    const now = Date.parse('2024-09-16T15:00Z');
    expect(moveWindow(ZORVEX, DAYS, now).to).toBe(now);
  });
});

it('weighs timing, relevance and magnitude as 0.3, 0.4 and 0.3', () => {
  const [evidence] = rank(-0.1, 'Zorvex recalls pumps');
  expect(evidence?.magnitudeScore).toBeGreaterThan(0);
  expect(evidence?.score).toBeCloseTo(0.3 + 0.4 * 0.2 + 0.3 * (evidence?.magnitudeScore ?? 0));
});

it('gives magnitude for a tone that agrees, in step with the size of the move', () => {
  const [large = 0, half, opposed] = [0.07, 0.035, -0.07].map(
    (change) => rank(change, 'Zorvex beats estimates')[0]?.magnitudeScore,
  );
  expect(large).toBeGreaterThan(0);
  expect(half).toBeCloseTo(large / 2);
  expect(opposed).toBe(0);
});

it('takes neither another company nor a report of the move itself as evidence', () => {
  expect(rank(0.1, 'Quillon beats estimates', 'Zorvex shares soar 10%')).toEqual([]);
});

it("rates a lesser event as weak unless it has the move's tone", () => {
  const [fall, rise] = [-0.1, 0.1].map((change) => rank(change, 'Zorvex wins a contract'));
  expect([fall?.map(strengthOf), rise?.map(strengthOf)]).toEqual([['WEAK'], ['MODERATE']]);
});

it('keeps the best few of a flood', () => {
  const chatter = Array.from({ length: 30 }, (_, index) => `Zorvex diary ${index}`);
  const evidence = rank(0.1, ...chatter, 'Zorvex raises guidance');
  expect(evidence).toHaveLength(MOST_EVIDENCE);
  expect(evidence[0]?.article.title).toBe('Zorvex raises guidance');
});

it('is strong from 0.6 and moderate from 0.4', () => {
  const strengths = [0.6, 0.599, 0.4, 0.399].map((score) => strengthOf({ score }));
  expect(strengths).toEqual(['STRONG', 'MODERATE', 'MODERATE', 'WEAK']);
});
