import { largestGroups } from '../lists/groups.ts';
import { isSimulated } from '../market/instrument.ts';
import type { TradeRecord } from '../trades/matching.ts';
import { perRecordWork } from '../trades/record-index.ts';
import type { EmotionalTag, Trade } from '../trades/trade.ts';
import { finish, type Work } from '../work/work.ts';
import type { Behavior } from './behavior.ts';
import { studyDisposition } from './disposition-study.ts';
import { findingOf, type HabitFinding } from './finding.ts';
import { studyFomo } from './fomo-study.ts';
import { heldPositionsOf } from './held-days.ts';
import { judging, type Judgement } from './judgements.ts';
import { measuresOf, type Measure, type MeasureKind } from './measures.ts';
import { studyPanic } from './panic-study.ts';
import { studyRevenge } from './revenge-study.ts';
import { netResultOf } from './totals.ts';

export interface Profile extends Behavior {
  mostCommonTag: EmotionalTag | null;
  /** One of each kind. */
  measures: Measure[];
  /** All four: those that stand out first, then by cost in the currency of most trades. */
  habits: HabitFinding[];
  /** The decisions that count, oldest first. */
  judgements: readonly Judgement[];
}

const stands = ({ verdict }: HabitFinding) => Number(verdict === 'STANDS_OUT');

const isDemo = ({ symbol }: Trade) => isSimulated(symbol ?? '');

function ranked(habits: HabitFinding[], trades: readonly Trade[]): HabitFinding[] {
  const main = largestGroups(trades, ({ price }) => price.currency)[0]?.[0];
  const costIn = ({ cost }: HabitFinding) =>
    Number(cost.find(({ currency }) => currency === main)?.amount ?? 0);
  return habits.toSorted(
    (one, other) => stands(other) - stands(one) || costIn(other) - costIn(one),
  );
}

const isOwn = ({ paper }: Trade) => !paper?.byAutopilot;

/**
 * Takes a tagged record. Demo symbols count only for a trader who has no others, and neither the
 * autopilot's trades nor the round trips that it took part in ever do.
 */
export const profiling = perRecordWork(function* (record): Work<Profile> {
  const onlyDemo = record.trades.filter(isOwn).every(isDemo);
  const counts = (trade: Trade) => isOwn(trade) && (onlyDemo || !isDemo(trade));
  const trades = record.trades.filter(counts);
  const trips = record.roundTrips.filter((trip) => trip.trades.every(counts));
  const judgements = (yield* judging(record)).judgements.filter((each) => counts(each.trades[0]));

  const positions = yield* heldPositionsOf(trips, record);
  const { study, odean } = yield* studyDisposition(trips, positions);
  const habits = {
    REVENGE_TRADE: yield* findingOf(yield* studyRevenge(judgements)),
    PANIC_SELL: yield* findingOf(yield* studyPanic(judgements, positions)),
    FOMO_BUY: yield* findingOf(yield* studyFomo(judgements)),
    DISPOSITION: yield* findingOf(study),
  };
  const realizedPnl = yield* netResultOf(trips.flatMap(({ closures }) => closures));
  const measures = yield* measuresOf(judgements, habits, odean, realizedPnl);
  const measured = (kind: MeasureKind) => measures.find((measure) => measure.kind === kind);
  const valueOf = (kind: MeasureKind) => measured(kind)?.value ?? null;
  return {
    tradeCount: trades.length,
    closedCount: trades.filter(({ pnl }) => pnl !== null).length,
    realizedPnl,
    winRate: valueOf('WIN_RATE'),
    revengeTradeProbability: valueOf('REVENGE_TRADE_PROBABILITY'),
    panicSellThreshold: valueOf('PANIC_SELL_THRESHOLD'),
    averageLossAfterNews: valueOf('AVERAGE_LOSS_AFTER_NEWS'),
    drawdownThreshold: valueOf('DRAWDOWN_THRESHOLD'),
    mostCommonTag: measured('MOST_COMMON_TAG')?.tag ?? null,
    measures,
    habits: ranked(Object.values(habits), trades),
    judgements,
  };
});

/** In one go. A server first has `profiling` do the work in slices. */
export const profileOf = (record: TradeRecord): Profile => finish(profiling(record));
