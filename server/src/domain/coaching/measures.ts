import { max, mean, median } from 'simple-statistics';
import { Exact } from '../money/exact.ts';
import type { Money } from '../money/money.ts';
import { EMOTIONAL_TAGS, type EmotionalTag } from '../trades/trade.ts';
import type { Work } from '../work/work.ts';
import type { Outcome } from './actions.ts';
import { FEWEST_CASES } from './behavior.ts';
import type { Odean, Realised } from './disposition-study.ts';
import { shareOf } from './evidence.ts';
import { casesOf, type HabitFinding, type HabitKind } from './finding.ts';
import { tradesShowing, type Judgement } from './judgements.ts';
import { costOf, turned } from './totals.ts';

export const DEFINITIONS = {
  WIN_RATE: 'Of your exits with a known result, the share that made money after fees.',
  AVERAGE_WIN: 'The mean result of your exits that made money, and its mean share of their cost.',
  AVERAGE_LOSS: 'The mean loss of your exits that lost money, and its mean share of their cost.',
  REVENGE_TRADE_PROBABILITY:
    'Of your losses that an entry followed, the share where that entry was a revenge trade.',
  PANIC_SELL_THRESHOLD:
    'The median loss, as a share of cost, of your panic sells that lost money: how far down you give way.',
  AVERAGE_LOSS_AFTER_NEWS:
    'The mean loss, as a share of cost, of your losing exits that followed a headline about the company.',
  DRAWDOWN_THRESHOLD: 'The deepest loss that you have taken, as a share of cost.',
  MOST_COMMON_TAG: 'The tag that most of your tagged decisions have, and its share of them.',
  WINNER_HOLDING_TIME: 'The median time for which you held shares that made money.',
  LOSER_HOLDING_TIME: 'The median time for which you held shares that lost money.',
  GAINS_REALIZED:
    "Odean's PGR: on days when you reduced one position and kept another, the share of those ahead that you reduced.",
  LOSSES_REALIZED:
    "Odean's PLR: on days when you reduced one position and kept another, the share of those behind that you reduced.",
};
export type MeasureKind = keyof typeof DEFINITIONS;

export interface Measure {
  kind: MeasureKind;
  definition: string;
  /** Null with fewer than `FEWEST_CASES`. A loss is positive. */
  value: number | null;
  unit: 'FRACTION' | 'DAYS';
  /** The average win or loss in each currency; otherwise empty. */
  amounts: Money[];
  /** The most common; otherwise null. */
  tag: EmotionalTag | null;
  sampleSize: number;
  coverage: number | null;
  /** What the trades behind it lost, net; negative where they made money. */
  cost: Money[];
}

export type Exit = Judgement & { outcome: Outcome };
export const isExit = (judgement: Judgement): judgement is Exit => judgement.outcome !== null;

type Figures = Pick<Measure, 'value' | 'sampleSize' | 'coverage' | 'cost'> & Partial<Measure>;

function measure(kind: MeasureKind, figures: Figures): Measure {
  const blank = { kind, definition: DEFINITIONS[kind], amounts: [], tag: null };
  const enough = figures.sampleSize >= FEWEST_CASES;
  return { ...blank, unit: 'FRACTION', ...figures, ...(!enough && { ...blank, value: null }) };
}

function over(values: number[], statistic: (values: number[]) => number) {
  return { value: values.length > 0 ? statistic(values) : null, sampleSize: values.length };
}

const sizesOf = (exits: readonly Exit[]) =>
  exits.flatMap(({ outcome: { result, cost } }) => (cost > 0 ? Math.abs(result) / cost : []));
const costOfExits = (exits: readonly Exit[]) => costOf(exits.flatMap(({ closures }) => closures));

function averagesOf(exits: readonly Exit[], totals: readonly Money[]): Money[] {
  return totals.flatMap(({ amount, currency }) => {
    const { length } = exits.filter(({ trades }) => trades[0].price.currency === currency);
    if (length === 0) return [];
    return { amount: Exact.div(amount, length).abs().toDecimalPlaces(8).toFixed(), currency };
  });
}

function* mostCommonTag(judgements: readonly Judgement[]): Work<Figures> {
  const tagged = judgements.filter(({ trades }) => trades.some((trade) => trade.emotionalTag));
  let [tag, most]: [EmotionalTag | null, Judgement[]] = [null, []];
  for (const each of EMOTIONAL_TAGS) {
    const own = tagged.filter(({ trades }) => trades.some((trade) => trade.emotionalTag === each));
    if (own.length > most.length) [tag, most] = [each, own];
    yield;
  }
  return {
    tag,
    value: shareOf(most.length, tagged.length),
    sampleSize: tagged.length,
    coverage: shareOf(judgements.filter(({ standing }) => standing).length, judgements.length),
    cost: tag ? yield* costOf((yield* casesOf(most, tag)).closures) : [],
  };
}

export function* measuresOf(
  judgements: readonly Judgement[],
  habits: Record<HabitKind, HabitFinding>,
  odean: Odean,
  realizedPnl: readonly Money[],
): Work<Measure[]> {
  const exits = judgements.filter(isExit);
  const covered = (test: (exit: Exit) => unknown, among = exits) =>
    shareOf(among.filter(test).length, among.length);
  const coverage = shareOf(exits.length, judgements.filter(({ kind }) => kind === 'EXIT').length);
  const wins = exits.filter(({ outcome }) => outcome.result > 0);
  const losses = exits.filter(({ outcome }) => outcome.result < 0);
  const [winsCost, lossesCost] = [yield* costOfExits(wins), yield* costOfExits(losses)];
  const panics = losses.filter((exit) => tradesShowing(exit, 'PANIC_SELL').length > 0);
  const onNews = losses.filter(({ trades }) => trades[0].newsContext !== null);
  const deepest = over(sizesOf(losses), max);
  const worst = losses.filter(({ outcome }) => -outcome.result / outcome.cost === deepest.value);
  const { REVENGE_TRADE: revenge, PANIC_SELL: panic, DISPOSITION: disposition } = habits;
  yield;

  const average = (own: Exit[], cost: Money[]): Figures => ({
    ...over(sizesOf(own), mean),
    amounts: averagesOf(own, cost),
    coverage,
    cost,
  });
  const holding = (own: Exit[], cost: Money[]): Figures => ({
    ...over(
      own.map(({ outcome }) => outcome.heldDays),
      median,
    ),
    unit: 'DAYS',
    coverage: covered(({ trades }) => trades[0].executedAt !== null, own),
    cost,
  });
  const realised = ({ reduced, count }: Realised): Figures => ({
    value: shareOf(reduced, count),
    sampleSize: count,
    coverage: odean.coverage,
    cost: disposition.cost,
  });
  return [
    measure('WIN_RATE', {
      value: shareOf(wins.length, exits.length),
      sampleSize: exits.length,
      coverage,
      cost: realizedPnl.map(turned),
    }),
    measure('AVERAGE_WIN', average(wins, winsCost)),
    measure('AVERAGE_LOSS', average(losses, lossesCost)),
    measure('REVENGE_TRADE_PROBABILITY', {
      value: revenge.rate,
      sampleSize: revenge.sampleSize,
      coverage: revenge.coverage,
      cost: revenge.cost,
    }),
    measure('PANIC_SELL_THRESHOLD', {
      ...over(sizesOf(panics), median),
      coverage: panic.coverage,
      cost: panic.cost,
    }),
    measure('AVERAGE_LOSS_AFTER_NEWS', {
      ...over(sizesOf(onNews), mean),
      coverage: covered(({ market }) => market?.headlines.length, losses),
      cost: yield* costOfExits(onNews),
    }),
    measure('DRAWDOWN_THRESHOLD', { ...deepest, coverage, cost: yield* costOfExits(worst) }),
    measure('MOST_COMMON_TAG', yield* mostCommonTag(judgements)),
    measure('WINNER_HOLDING_TIME', holding(wins, winsCost)),
    measure('LOSER_HOLDING_TIME', holding(losses, lossesCost)),
    measure('GAINS_REALIZED', realised(odean.ahead)),
    measure('LOSSES_REALIZED', realised(odean.behind)),
  ];
}
