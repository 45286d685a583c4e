import { formatPercent } from '../facts/figures.ts';
import type { Day } from '../time/day.ts';
import type { Work } from '../time/work.ts';
import { shareOf, strengthOf } from './evidence.ts';
import { casesOf, type Study } from './finding.ts';
import { isLongSide, tradesShowing, type Judgement } from './judgements.ts';
import {
  chanceAt,
  latenessReader,
  pullOf,
  type Chance,
  type Chances,
  type DayChances,
  type Way,
} from './market-chances.ts';
import { SPANS, type Standing } from './sharp-moves.ts';

const HABITS = {
  FOMO_BUY: { action: 'ENTRY', way: 'rise', mirror: 'fall', trades: 'buys' },
  PANIC_SELL: { action: 'EXIT', way: 'fall', mirror: 'rise', trades: 'sales' },
} as const;
type Ways = Record<'way' | 'mirror', Way>;

/** Places in `SPANS`. Each has its own test, since a habit of one day would be lost among the longer moves. */
const TESTED_SPANS = [0, 1, 3];
/** In cases. A small count is skewed, and the normal curve alone would overstate it. */
const SKEW_ALLOWANCE = 0.5;
const LEAST_VARIANCE = 1;
const PLAIN_RATIO = 1.3;

interface Row {
  standing: Standing;
  chances: DayChances;
  lateness: number;
  /** With the trader's corrections. */
  shown: boolean;
  day: Day;
}

/** Shares sold on the day of their purchase went through no move from a close. */
function chanceOf(
  { standing, chances, lateness }: Row,
  way: Way,
  span: number,
): Chance | undefined {
  const held = SPANS.findLastIndex(({ closes }) => closes <= standing.closesHeld);
  return chanceAt(chances, lateness, way, Math.min(span, held));
}

const meanOf = (rows: readonly Row[], valueOf: (row: Row) => number) =>
  rows.reduce((sum, row) => sum + valueOf(row), 0) / rows.length;

function strengthOver(rows: readonly Row[], { way, mirror }: Ways, span: number): number {
  const excessOf = (row: Row, of: Way) => {
    const overruled = of === way && row.shown !== (row.standing[way] !== null);
    const pull = overruled ? Number(row.shown) : pullOf(row.standing, of, span);
    return pull - (chanceOf(row, of, span)?.pull ?? 0);
  };
  const chance = meanOf(rows, (row) => chanceOf(row, way, span)?.pull ?? 0);
  const ofChance = meanOf(rows, (row) => {
    const { pull = 0, pullSquared = 0 } = chanceOf(row, way, span) ?? {};
    return pullSquared - pull ** 2;
  });
  const drawn = Math.max(
    meanOf(rows, (row) => excessOf(row, mirror)),
    0,
  );
  // The more that the opposite moves add to the base rate, the more of their own noise comes along.
  const noise = drawn > 0 ? 1 + Math.min(1, drawn / chance) : 1;
  const variance = Math.max((ofChance + drawn) * noise, LEAST_VARIANCE / rows.length);
  const contributions = rows.map((row) => ({
    value: excessOf(row, way) - (drawn > 0 ? excessOf(row, mirror) : 0),
    variance,
    cluster: row.day,
  }));
  return strengthOf(contributions, SKEW_ALLOWANCE);
}

/** For sharp moves over at most that many closes. A tag of the trader's own counts for any. */
function ratesOver(rows: readonly Row[], { way, mirror }: Ways, closes: number) {
  const span = SPANS.findLastIndex((each) => each.closes <= closes);
  const chance = (of: Way) => meanOf(rows, (row) => chanceOf(row, of, span)?.sharp ?? 0);
  const mirrored = meanOf(rows, ({ standing }) => {
    const move = standing[mirror];
    return Number(move !== null && move.closes <= closes);
  });
  const met = rows.filter(({ shown, standing }) => shown && (standing[way]?.closes ?? 0) <= closes);
  const baseRate = Math.min(chance(way) + Math.max(mirrored - chance(mirror), 0), 1);
  return { count: met.length, rate: met.length / rows.length, baseRate };
}

/**
 * Compares how often the trader acts on a sharp move with how often their symbols make one. Someone
 * who is drawn to movement either way, or exits at a stop or a target, has that added to the base rate.
 */
export function* studyMarketHabit(
  kind: keyof typeof HABITS,
  judgements: readonly Judgement[],
  chances: Chances,
): Work<Study> {
  const habit = HABITS[kind];
  const { action, way, mirror, trades } = habit;
  const candidates = judgements.filter((each) => each.kind === action && isLongSide(each));
  const rows: Row[] = [];
  const latenessOf = latenessReader();
  for (const judgement of candidates) {
    yield;
    const { market, standing } = judgement;
    const own = market && chances.get(market);
    if (!own || !standing) continue;
    const shown = tradesShowing(judgement, kind).length > 0;
    const [first] = judgement.trades;
    rows.push({
      standing,
      chances: own,
      lateness: latenessOf(market, first),
      shown,
      day: first.tradeDate,
    });
  }
  const strengths = [];
  for (const span of TESTED_SPANS) {
    strengths.push(strengthOver(rows, habit, span));
    yield;
  }
  const [overall, oneDay] = [ratesOver(rows, habit, Infinity), ratesOver(rows, habit, 1)];
  // Where the habit lies in moves of one day, the longer ones would hide it.
  const ofOneDay =
    overall.rate < PLAIN_RATIO * overall.baseRate &&
    oneDay.rate >= PLAIN_RATIO * oneDay.baseRate &&
    oneDay.count > 0;
  const told = ofOneDay ? oneDay : overall;
  const [rate, baseRate] = rows.length > 0 ? [told.rate, told.baseRate] : [null, null];
  const move = `a sharp ${ofOneDay ? 'one-day ' : ''}${way}`;
  return {
    kind,
    definition: `Of your ${trades} that the market's prices can judge, the share that followed ${move}. The base rate is how often your symbols made such a ${way} in the period, and by the time of day, in which you traded, raised by as much as your ${trades} also follow sharp ${mirror}s more often than chance.`,
    rate,
    baseRate,
    sampleSize: rows.length,
    coverage: shareOf(rows.length, candidates.length),
    cases: yield* casesOf(judgements, kind),
    occasions: new Set(rows.map(({ day }) => day)).size,
    strengths,
    comparison: `${told.count} of your ${rows.length} ${trades} (${formatPercent(rate ?? 0, 0)}) followed ${move}, against ${formatPercent(baseRate ?? 0, 0)} by chance`,
  };
}
