// Desks with no skill, whose calls depend on each other in the ways that real ones do.
import { probit } from 'simple-statistics';
import { addDays } from '../../src/domain/time/day.ts';
import { meanOf, rateOf, type Estimate } from '../../src/domain/track-record/estimate.ts';
import { evidenceOf, type Exposure } from '../../src/domain/track-record/evidence.ts';
import { Z_95 } from '../../src/domain/track-record/student.ts';
import { createDice } from './dice.ts';

const WINDOW = 21;
const WEEKS_IN = [5, 10, 15, 20];
/** Which makes about 8 % over a window. */
const DAILY_DEVIATION = 0.0175;
const DAYS = Array.from({ length: 1500 }, (_, day) => addDays('2021-01-01', day));

export interface Habit {
  label: string;
  symbols: number;
  dates: number;
  /** Days from one date to the next. */
  step: number;
  /** The correlation of any two symbols' alphas. */
  together: number;
  /** The share of symbols and dates that get a call. Default: all. */
  share?: number;
  /** Analyses a call's symbol again each week of its window, while it stands at a loss or at a gain. */
  repeats?: 'losers' | 'winners';
}

export const HABITS: Habit[] = [
  { label: 'One symbol, monthly for 4 years', symbols: 1, dates: 48, step: 21, together: 0 },
  { label: 'One symbol, daily for 2 years', symbols: 1, dates: 500, step: 1, together: 0 },
  { label: 'Five symbols, daily for 6 months', symbols: 5, dates: 126, step: 1, together: 0.1 },
  { label: '20 of a sector, weekly for 2 years', symbols: 20, dates: 104, step: 5, together: 0.4 },
  { label: '50 of a sector, on 6 days', symbols: 50, dates: 6, step: 21, together: 0.4 },
  { label: '30 unrelated, monthly for 2 years', symbols: 30, dates: 24, step: 21, together: 0 },
  {
    label: '40 symbols, now and then for a year',
    symbols: 40,
    dates: 250,
    step: 1,
    together: 0.15,
    share: 0.02,
  },
  ...(['losers', 'winners'] as const).map((repeats) => {
    const label = `10 a quarter, ${repeats} again weekly`;
    return { label, symbols: 10, dates: 20, step: 63, together: 0, repeats };
  }),
];

export interface LuckyCall extends Exposure {
  /** Its true mean is 0, and it is above 0 half of the time. */
  alpha: number;
}

/** Every call is a BUY, so that nothing cancels what the symbols have in common. */
export function luckyCalls(habit: Habit, seed: number): LuckyCall[] {
  const dice = createDice(seed);
  const walk = () => {
    let level = 0;
    const length = habit.dates * habit.step + WINDOW;
    return Array.from({ length }, () => (level += DAILY_DEVIATION * probit(dice.between(0, 1))));
  };
  const common = walk();
  return Array.from({ length: habit.symbols }, walk).flatMap((own, symbol) => {
    const levelOn = (day: number) =>
      Math.sqrt(habit.together) * (common[day] ?? 0) +
      Math.sqrt(1 - habit.together) * (own[day] ?? 0);
    const isRepeated = (day: number, later: number) =>
      habit.repeats === (levelOn(later - 1) < levelOn(day) ? 'losers' : 'winners');
    return Array.from({ length: habit.dates }, (_, date) => date * habit.step)
      .filter(() => dice.chance(habit.share ?? 1))
      .flatMap((day) => [
        day,
        ...WEEKS_IN.map((days) => day + days).filter((later) => isRepeated(day, later)),
      ])
      .map((day) => ({
        symbol: `S${symbol}`,
        entryDate: DAYS[day] ?? '',
        exitDate: DAYS[day + WINDOW] ?? '',
        alpha: levelOn(day + WINDOW) - levelOn(day),
      }));
  });
}

const holds = ({ interval }: Estimate, truth: number) =>
  interval !== null && interval.low <= truth && truth <= interval.high;

/** For each seed, whether the intervals hold the truth, and whether one that counts every call would. */
export function trials(habit: Habit, seeds: number) {
  return Array.from({ length: seeds }, (_, seed) => {
    const evidence = evidenceOf(luckyCalls(habit, seed));
    const alpha = meanOf(evidence, (call) => call.alpha);
    const hitRate = rateOf(evidence, (call) => call.alpha > 0);
    return {
      alpha: alpha.value,
      alphaHeld: holds(alpha, 0),
      hitRateHeld: holds(hitRate, 0.5),
      naiveHeld:
        Math.abs(alpha.value) <= (Z_95 * alpha.deviation) / Math.sqrt(evidence.calls.length),
    };
  });
}
