import { formatPercent } from '../facts/figures.ts';
import type { Day } from '../time/day.ts';
import type { Work } from '../time/work.ts';
import type { TradedMarket } from '../trades/traded-market.ts';
import { shareOf, strengthOf, type Contribution } from './evidence.ts';
import { casesOf, type Study } from './finding.ts';
import { isLongSide, tradesShowing, type Judgement } from './judgements.ts';
import { barsBefore, SPANS, standingAt } from './sharp-moves.ts';

const HABITS = {
  FOMO_BUY: { action: 'ENTRY', way: 'rise', mirror: 'fall', trades: 'buys' },
  PANIC_SELL: { action: 'EXIT', way: 'fall', mirror: 'rise', trades: 'sales' },
} as const;

const LONGEST_SPAN = Math.max(...SPANS.map(({ closes }) => closes));

/** For each way, and each number of closes to look back: the share of days that ended a sharp move. */
export type Chances = ReadonlyMap<TradedMarket, Record<'rise' | 'fall', number[]>>;

/** Over the days from the trader's first trade to their last. */
export function* chancesOf(judgements: readonly Judgement[]): Work<Chances> {
  const dayAt = (index: number): Day => judgements.at(index)?.trades[0].tradeDate ?? '';
  const chances = new Map<TradedMarket, Record<'rise' | 'fall', number[]>>();
  for (const market of new Set(judgements.map((judgement) => judgement.market))) {
    if (!market) continue;
    const { bars } = market;
    const first = barsBefore(bars, dayAt(0));
    const days = bars.slice(first).filter(({ date }) => date <= dayAt(-1));
    const standings = days.map(({ close }, index) => standingAt(bars, first + index, close));
    const shares = (way: 'rise' | 'fall') =>
      Array.from({ length: LONGEST_SPAN + 1 }, (_, back) => {
        const sharp = standings.filter((standing) => (standing[way]?.closes ?? Infinity) <= back);
        return shareOf(sharp.length, days.length) ?? 0;
      });
    chances.set(market, { rise: shares('rise'), fall: shares('fall') });
    yield;
  }
  return chances;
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
  const { action, way, mirror, trades } = HABITS[kind];
  const candidates = judgements.filter((each) => each.kind === action && isLongSide(each));
  const rows = [];
  const total = { met: 0, chance: 0, mirrored: 0 };
  for (const judgement of candidates) {
    yield;
    const { market, standing } = judgement;
    const own = market && chances.get(market);
    if (!own || !standing) continue;
    const back = Math.min(standing.closesHeld, LONGEST_SPAN);
    const met = Number(tradesShowing(judgement, kind).length > 0);
    const chance = own[way][back] ?? 0;
    const mirrored = Number(standing[mirror] !== null) - (own[mirror][back] ?? 0);
    rows.push({ met, chance, mirrored, day: judgement.trades[0].tradeDate });
    total.met += met;
    total.chance += chance;
    total.mirrored += mirrored;
  }
  const drawn = total.mirrored > 0;
  const rate = shareOf(total.met, rows.length);
  const baseRate = shareOf(
    Math.min(total.chance + Math.max(total.mirrored, 0), rows.length),
    rows.length,
  );
  const variance = (baseRate ?? 0) * (1 - (baseRate ?? 0));
  const contributions = rows.map(({ met, chance, mirrored, day }): Contribution => ({
    value: met - chance - (drawn ? mirrored : 0),
    variance,
    cluster: day,
  }));
  return {
    kind,
    definition: `Of your ${trades} that the market's prices can judge, the share that followed a sharp ${way}. The base rate is how often your symbols made such a ${way} in the time that you traded, raised by as much as your ${trades} also follow sharp ${mirror}s more often than chance.`,
    rate,
    baseRate,
    sampleSize: rows.length,
    coverage: shareOf(rows.length, candidates.length),
    cases: yield* casesOf(judgements, kind),
    occasions: new Set(rows.map(({ day }) => day)).size,
    strengths: [strengthOf(contributions)],
    comparison: `${total.met} of your ${rows.length} ${trades} (${formatPercent(rate ?? 0, 0)}) followed a sharp ${way}, against ${formatPercent(baseRate ?? 0, 0)} by chance`,
  };
}
