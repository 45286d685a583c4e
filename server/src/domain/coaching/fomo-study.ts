import { formatPercent } from '../text/formats.ts';
import type { Work } from '../work/work.ts';
import { shareOf } from './evidence.ts';
import { casesOf, ownTagsIn, type Study } from './finding.ts';
import { dayBefore, pullGauge, sharpGauge } from './gauges.ts';
import { correctionsOf, isLongSide, type Judgement } from './judgements.ts';
import { compareWithPeers } from './peer-comparison.ts';
import { SPANS } from './sharp-moves.ts';

const RAMP = { from: 0.7, full: 1.3 };
const ONE_DAY = SPANS.slice(0, 1);
/**
 * `convincing` is in standard errors. It is set on simulated traders, so that about one in sixty
 * with no habit passes any test. The first is told where none passes.
 */
const TESTS = [
  {
    move: 'a sharp rise',
    gauge: pullGauge(SPANS.slice(2), RAMP),
    counter: sharpGauge(SPANS),
    convincing: 2.2,
  },
  {
    move: 'a sharp one-day rise',
    gauge: pullGauge(ONE_DAY, RAMP),
    counter: sharpGauge(ONE_DAY),
    convincing: 2.2,
  },
  {
    move: 'a sharp rise on the day before',
    gauge: dayBefore(pullGauge(ONE_DAY, RAMP)),
    counter: dayBefore(sharpGauge(ONE_DAY)),
    convincing: 3,
  },
] as const;

export function* studyFomo(judgements: readonly Judgement[]): Work<Study> {
  const entries = judgements.filter((each) => each.kind === 'ENTRY' && isLongSide(each));
  const buys = entries.flatMap(({ market, standing, trades: [trade] }) =>
    market && standing ? { market, trade } : [],
  );
  const corrections = correctionsOf(entries, 'FOMO_BUY');
  const gauges = TESTS.map(({ gauge }) => gauge);
  const peers = yield* compareWithPeers('FOMO_BUY', buys, corrections, gauges);
  // The strongest is told, since the other moves would hide the habit among ordinary buys.
  const [passed] = TESTS.map((test, index) => ({ ...test, strength: peers.strengths[index] ?? 0 }))
    .filter(({ strength, convincing }) => strength >= convincing)
    .toSorted((one, other) => other.strength - one.strength);
  const { move, counter } = passed ?? TESTS[0];
  const tally = yield* peers.tally(counter);
  const count = tally.counted.length;
  const rate = shareOf(count, buys.length);
  const baseRate = shareOf(Math.min(tally.byChance, buys.length), buys.length);
  return {
    kind: 'FOMO_BUY',
    definition: `Of your buys that the market's prices can judge, the share that followed ${move}. The base rate is how often your symbols had made such a rise, in the period and at the times of day in which you traded. If your buys also follow sharp falls more often than chance, it is raised by as much.`,
    rate,
    baseRate,
    sampleSize: buys.length,
    coverage: shareOf(buys.length, entries.length),
    cases: yield* casesOf(entries, 'FOMO_BUY', tally),
    occasions: new Set(buys.map(({ trade }) => trade.tradeDate)).size,
    convincing: passed !== undefined,
    comparison: `${count} of your ${buys.length} buys (${formatPercent(rate ?? 0, 0)}) followed ${move}${ownTagsIn(tally, corrections)}, against ${formatPercent(baseRate ?? 0, 0)} by chance`,
  };
}
