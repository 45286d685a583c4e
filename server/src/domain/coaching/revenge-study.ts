import { formatPercent } from '../text/formats.ts';
import { DAY_MS } from '../time/instant.ts';
import type { Work } from '../work/work.ts';
import { anyConvinces, associationOf, rankAmong, shareOf, type Pair } from './evidence.ts';
import { casesOf, type Study } from './finding.ts';
import { tradesShowing, type Judgement } from './judgements.ts';
import { isRevenge, type Reentry } from './routine.ts';

/** An exit late in the day is followed by a long pause, whatever its result. */
const PARTS_OF_DAY = 5;
/** Beside a rank from 0 to 1: a habit shows in a few extreme cases as well as in a general shift. */
const RULE_WEIGHT = 0.5;

const DEFINITION =
  'Of your first entries after a loss, the share that came much sooner, or were much larger, than is usual for you. The base rate is the same share after a gain.';

const timeOfDay = ({ exit }: Reentry) => (exit.trade.executedAt ?? 0) % DAY_MS;

/** Compares what the trader does after a loss with what they do after a gain, in haste and in size. */
export function* studyRevenge(judgements: readonly Judgement[]): Work<Study> {
  const reentries = judgements.flatMap(({ reentry }) => reentry ?? []);
  const timed = reentries.filter((reentry) => reentry.timed);
  const pauseRank = rankAmong(timed.map(({ pause }) => pause));
  const dayRank = rankAmong(reentries.flatMap((each) => (each.timed ? [] : each.pause)));
  yield;
  const sizeRank = rankAmong(reentries.flatMap(({ size }) => size ?? []));
  const timeRank = rankAmong(timed.map(timeOfDay));
  const [haste, sizes]: [Pair[], Pair[]] = [[], []];
  const [losses, gains] = [
    { count: 0, met: 0 },
    { count: 0, met: 0 },
  ];
  for (const judgement of judgements) {
    yield;
    const { reentry } = judgement;
    if (!reentry) continue;
    const { exit, pause, size, sooner, larger } = reentry;
    const exposed = exit.result < 0;
    const shown = tradesShowing(judgement, 'REVENGE_TRADE').length > 0;
    const side = exposed ? losses : gains;
    side.count += 1;
    side.met += Number(exposed ? shown : sooner || larger);

    const overruled = exposed && shown !== isRevenge(reentry);
    if (overruled && !shown) continue;
    const pair = (rank: number, met: boolean, stratum: number): Pair => ({
      exposed,
      response: overruled ? 1 + RULE_WEIGHT : rank + RULE_WEIGHT * Number(met),
      stratum,
      cluster: judgement,
    });
    haste.push(
      reentry.timed
        ? pair(
            1 - pauseRank(pause),
            sooner,
            Math.floor(timeRank(timeOfDay(reentry)) * PARTS_OF_DAY),
          )
        : pair(1 - dayRank(pause), sooner, -1),
    );
    if (size !== null) sizes.push(pair(sizeRank(size), larger, 0));
  }
  const [rate, baseRate] = [shareOf(losses.met, losses.count), shareOf(gains.met, gains.count)];
  return {
    kind: 'REVENGE_TRADE',
    definition: DEFINITION,
    rate,
    baseRate,
    sampleSize: losses.count,
    coverage: shareOf(timed.length, reentries.length),
    cases: yield* casesOf(judgements, 'REVENGE_TRADE'),
    occasions: Math.min(losses.count, gains.count),
    convincing: anyConvinces([yield* associationOf(haste), yield* associationOf(sizes)]),
    comparison: `After a loss, your next entry was unusually soon or large in ${losses.met} of ${losses.count} cases (${formatPercent(rate ?? 0, 0)}), against ${formatPercent(baseRate ?? 0, 0)} after a gain`,
  };
}
