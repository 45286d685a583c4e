import type { Money } from '../money/money.ts';
import type { MeasuredMove } from '../moves/move.ts';
import { daysBetween, type Day } from '../time/day.ts';
import { costlyHabits } from './costly-habits.ts';
import type { HabitFinding, HabitKind } from './finding.ts';
import { returnOn, type Stake } from './position.ts';
import type { Profile } from './profile.ts';

/** A Friday's loss still stings on Monday. */
const RECENT_LOSS_DAYS = 3;

interface RecentLoss {
  /** Its symbol, or else its ISIN. */
  security: string;
  tradeDate: Day;
  pnl: Money;
}

/** A costly habit that this move could set off. */
export interface Habit extends HabitFinding {
  /** The fresh loss that invites revenge; null for the other habits. */
  recentLoss: RecentLoss | null;
}

function recentLossOf({ judgements }: Profile, day: Day): RecentLoss | null {
  const { outcome, trades } = judgements.findLast((each) => each.outcome) ?? {};
  if (!outcome || !trades || outcome.result >= 0) return null;
  const [{ symbol, isin, tradeDate, price }] = trades;
  if (daysBetween(tradeDate, day) > RECENT_LOSS_DAYS) return null;
  const pnl = { amount: String(outcome.result), currency: price.currency };
  return { security: symbol ?? isin ?? '', tradeDate, pnl };
}

/** Takes the profile and the stakes as of the move's day. */
export function habitsAtRisk(
  profile: Profile,
  move: MeasuredMove,
  stakes: readonly Stake[],
): Habit[] {
  const { change, date } = move.statistics;
  const recentLoss = recentLossOf(profile, date);
  const deepensLoss = (stake: Stake) =>
    change * Number(stake.quantity) < 0 && (returnOn(stake, move) ?? 0) < 0;
  const invited: Record<HabitKind, boolean> = {
    FOMO_BUY: change > 0,
    PANIC_SELL: change < 0,
    REVENGE_TRADE: recentLoss !== null,
    DISPOSITION: stakes.some(deepensLoss),
  };
  return costlyHabits(profile)
    .filter(({ kind }) => invited[kind])
    .map((habit) => ({ ...habit, recentLoss: habit.kind === 'REVENGE_TRADE' ? recentLoss : null }));
}
