import { formatPercent } from '../facts/figures.ts';
import type { Work } from '../time/work.ts';
import { shareOf } from './evidence.ts';
import { casesOf, type Study } from './finding.ts';
import { pullGauge, sharpGauge } from './gauges.ts';
import { isLongSide, type Judgement } from './judgements.ts';
import { compareWithPeers } from './peer-comparison.ts';
import { SPANS } from './sharp-moves.ts';

const RAMP = { from: 0.7, full: 1.3 };
const [ONE_DAY, SEVERAL_DAYS] = [SPANS.slice(0, 1), SPANS.slice(2)];
/** In standard errors. Set on simulated traders, so that about one in sixty with no habit passes. */
const CONVINCING = 2.2;

export function* studyFomo(judgements: readonly Judgement[]): Work<Study> {
  const entries = judgements.filter((each) => each.kind === 'ENTRY' && isLongSide(each));
  const buys = entries.flatMap(({ market, standing, trades: [trade] }) =>
    market && standing ? { market, trade } : [],
  );
  const gauges = [pullGauge(ONE_DAY, RAMP), pullGauge(SEVERAL_DAYS, RAMP)];
  const peers = yield* compareWithPeers('FOMO_BUY', buys, gauges);
  const [ofOneDay = 0, ofSeveral = 0] = peers.strengths;
  // Where the habit lies in moves of one day, the longer ones would hide it.
  const oneDay = ofOneDay >= CONVINCING && ofOneDay > ofSeveral;
  const { count, byChance } = yield* peers.tally(sharpGauge(oneDay ? ONE_DAY : SPANS));
  const rate = shareOf(count, buys.length);
  const baseRate = shareOf(Math.min(byChance, buys.length), buys.length);
  const move = `a sharp ${oneDay ? 'one-day ' : ''}rise`;
  return {
    kind: 'FOMO_BUY',
    definition: `Of your buys that the market's prices can judge, the share that followed ${move}. The base rate is how often your symbols had made such a rise, in the period and at the times of day in which you traded. If your buys also follow sharp falls more often than chance, it is raised by as much.`,
    rate,
    baseRate,
    sampleSize: buys.length,
    coverage: shareOf(buys.length, entries.length),
    cases: yield* casesOf(judgements, 'FOMO_BUY'),
    occasions: new Set(buys.map(({ trade }) => trade.tradeDate)).size,
    convincing: Math.max(ofOneDay, ofSeveral) >= CONVINCING,
    comparison: `${count} of your ${buys.length} buys (${formatPercent(rate ?? 0, 0)}) followed ${move}, against ${formatPercent(baseRate ?? 0, 0)} by chance`,
  };
}
