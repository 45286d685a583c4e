import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { sample } from 'simple-statistics';
import { causeOf } from '../server/src/domain/moves/cause.ts';
import { rankEvidence, strengthOf } from '../server/src/domain/moves/evidence.ts';
import type { Article } from '../server/src/domain/news/article.ts';
import { shareOf, type Figure } from './figure.ts';
import { newsCases, type NewsCase } from './news-cases.ts';
import { referenceStocks } from './reference-stocks.ts';

/** One draw of about 90 cases has a standard error near 4 points, too coarse for the target. */
const PLACEBO_DRAWS = 40;
const SEED = 1;

/** Does the scoring tell an earnings day's own headlines from the same stock's everyday ones? */
export async function newsSuite(): Promise<Figure[]> {
  const cases = (await referenceStocks()).flatMap(newsCases);
  const generator = xoroshiro128plus(SEED);
  const random = () => uniformFloat64(generator);
  const real = cases.map((day) => rated(day, day.headlines));
  const placebo = cases.flatMap((day) =>
    Array.from({ length: PLACEBO_DRAWS }, () => rated(day, placeboFor(day, random))),
  );
  const halves = [
    { name: 'development half', heldOut: false },
    { name: 'held-out half', heldOut: true },
  ].flatMap(({ name, heldOut }) => {
    const isInHalf = (rating: Rating) => rating.heldOut === heldOut;
    return [
      shareOf(`Real news rated strong, ${name}`, real.filter(isInHalf), isStrong),
      shareOf(`Placebo rated strong, ${name}`, placebo.filter(isInHalf), isStrong),
    ];
  });
  return [
    shareOf('Real news rated strong', real, isStrong, { atLeast: 0.9 }),
    shareOf(`Placebo rated strong, over ${PLACEBO_DRAWS} draws`, placebo, isStrong, {
      atMost: 0.15,
    }),
    ...halves,
    shareOf('Real news named as the cause, with no calendar', real, (rating) => rating.isCause),
    shareOf('Placebo named as the cause, with no calendar', placebo, (rating) => rating.isCause),
  ];
}

type Rating = ReturnType<typeof rated>;
const isStrong = (rating: Rating) => rating.strength === 'STRONG';

function rated({ move, statistics, heldOut }: NewsCase, headlines: readonly Article[]) {
  const evidence = rankEvidence(headlines, move);
  const cause = causeOf({ instrument: move.instrument, statistics, earningsDate: null, evidence });
  const strength = evidence[0] ? strengthOf(evidence[0]) : null;
  return { strength, isCause: cause === 'COMPANY_NEWS', heldOut };
}

function placeboFor({ headlines, pool, statistics }: NewsCase, random: () => number): Article[] {
  const publishedAt = Date.parse(`${statistics.date}T12:00:00Z`);
  return sample(pool, headlines.length, random).map((article) => ({ ...article, publishedAt }));
}
