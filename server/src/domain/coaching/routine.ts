import type { Day } from '../time/day.ts';
import { DAY_MS, HOUR_MS } from '../time/instant.ts';
import type { Trade } from '../trades/trade.ts';
import { daysApart, type Action, type Outcome, type Timed } from './actions.ts';
import { RecentValues } from './recent-values.ts';

/** With fewer earlier cases, nothing is usual yet. */
const FEWEST_USUAL = 3;
const LARGER_TIMES = 1.5;
/** In weekdays after a loss. */
const LATEST = { sooner: 1, larger: 5 };

export interface Entry extends Timed {
  shares: number;
  amount: number;
  currency: string;
}

/** The latest exit before an entry. Without times, all of that day's since the entry before. */
export interface LastExit {
  trade: Trade;
  result: number;
}

/** How the first entry after an exit compares with the trader's earlier ones. */
export interface Reentry {
  exit: LastExit;
  /** Milliseconds if both trades have a time, else weekdays. */
  timed: boolean;
  pause: number;
  /** The median; null while there is none. */
  usualPause: number | null;
  /** Over the median, in shares or money, whichever the trader keeps steadier; null with no earlier entry. */
  size: number | null;
  sooner: boolean;
  larger: boolean;
}

export const isRevenge = ({ exit, sooner, larger }: Reentry) =>
  exit.result < 0 && (sooner || larger);

/** Counts from a Monday; a weekend goes with its Friday. */
function weekdayNumber(day: Day): number {
  const days = Date.parse(day) / DAY_MS + 3;
  return Math.floor(days / 7) * 5 + Math.min(days % 7, 4);
}

const weekdaysApart = (from: Timed, to: Timed) =>
  from.tradeDate === to.tradeDate
    ? 0
    : Math.max(1, weekdayNumber(to.tradeDate) - weekdayNumber(from.tradeDate));

const spreadOf = (values: RecentValues) => values.quantile(0.75) / values.quantile(0.25);
const newPauses = () => ({ calm: new RecentValues(), all: new RecentValues() });

/** What is usual for a trader so far. It is told their trades in order, and so knows nothing later. */
export class Routine {
  #pauses = { timed: newPauses(), dated: newPauses() };
  readonly #sizes = new Map<string, { shares: RecentValues; amount: RecentValues }>();
  #wins = { gain: new RecentValues(), heldDays: new RecentValues() };
  readonly #answered = new Set<Action>();
  #last: (LastExit & { action: Action }) | null = null;

  /** The median gain, as a fraction of cost, and holding time; null while there are too few. */
  get usualWin(): { gain: number; heldDays: number } | null {
    const { gain, heldDays } = this.#wins;
    if (gain.count < FEWEST_USUAL) return null;
    return { gain: gain.quantile(0.5), heldDays: heldDays.quantile(0.5) };
  }

  /** Only between two days, when no action is under way. */
  copy(): Routine {
    const copy = new Routine();
    const { timed, dated } = this.#pauses;
    copy.#pauses = {
      timed: { calm: timed.calm.copy(), all: timed.all.copy() },
      dated: { calm: dated.calm.copy(), all: dated.all.copy() },
    };
    for (const [currency, { shares, amount }] of this.#sizes)
      copy.#sizes.set(currency, { shares: shares.copy(), amount: amount.copy() });
    copy.#wins = { gain: this.#wins.gain.copy(), heldDays: this.#wins.heldDays.copy() };
    copy.#last = this.#last;
    return copy;
  }

  /** Between two days, the same for two routines that will judge all later trades alike. */
  digest(): string {
    const { timed, dated } = this.#pauses;
    const series = [timed, dated, this.#wins, ...this.#sizes.values()].flatMap((group) =>
      Object.values<RecentValues>(group).map((values) => values.digest()),
    );
    const { trade, action, result } = this.#last ?? {};
    const times = [trade, action?.closures[0]?.opening].map((one) => [
      one?.tradeDate,
      one?.executedAt,
    ]);
    return JSON.stringify([series, [...this.#sizes.keys()], times, trade?.price.currency, result]);
  }

  noteWin({ result, cost, heldDays }: Outcome): void {
    this.#wins.gain.add(result / cost);
    this.#wins.heldDays.add(heldDays);
  }

  noteExit(trade: Trade, action: Action): void {
    if (!trade.pnl || this.#answered.has(action)) return;
    const last = this.#last;
    const together =
      last?.action === action ||
      (trade.executedAt === null &&
        last?.trade.tradeDate === trade.tradeDate &&
        last.trade.price.currency === trade.price.currency);
    const result = Number(trade.pnl.amount) + (together ? last.result : 0);
    this.#last = { trade, action, result };
  }

  noteEntry(entry: Entry, reentry: Reentry | null): void {
    const calm = !reentry || reentry.exit.result >= 0;
    if (reentry) {
      const note = (pauses: ReturnType<typeof newPauses>, pause: number) => {
        pauses.all.add(pause);
        if (calm) pauses.calm.add(pause);
      };
      note(this.#pauses.dated, weekdaysApart(reentry.exit.trade, entry));
      if (reentry.timed) note(this.#pauses.timed, reentry.pause);
    }
    if (calm) {
      const sizes = this.#sizes.get(entry.currency) ?? {
        shares: new RecentValues(),
        amount: new RecentValues(),
      };
      sizes.shares.add(entry.shares);
      sizes.amount.add(entry.amount);
      this.#sizes.set(entry.currency, sizes);
    }
    if (this.#last && this.#last.action.trades.length > 1) this.#answered.add(this.#last.action);
    this.#last = null;
  }

  /** Null unless an exit with a result came since the entry before. */
  compare(entry: Entry): Reentry | null {
    const exit = this.#last;
    if (!exit || daysApart(exit.trade, entry) < 0) return null;
    const weekdays = weekdaysApart(exit.trade, entry);
    const [from, to] = [exit.trade.executedAt, entry.executedAt];
    const timed = from !== null && to !== null;
    const pause = timed ? to - from : weekdays;
    const { calm, all } = this.#pauses[timed ? 'timed' : 'dated'];
    const usual = [calm, all].find(({ count }) => count >= FEWEST_USUAL);
    const usualPause = usual?.quantile(0.5) ?? null;

    // Until a pause is usual, the time for which the closed shares were held gives the trader's pace.
    const opening = exit.action.closures[0]?.opening ?? exit.trade;
    const soonerThan = timed
      ? usual
        ? usual.quantile(0.25) / 2
        : Math.min(HOUR_MS, (daysApart(opening, exit.trade) * DAY_MS) / 4)
      : (usualPause ?? weekdaysApart(opening, exit.trade) / 2);
    const { size, large } = this.#sizeOf(entry);
    return {
      exit,
      timed,
      pause,
      usualPause,
      size,
      sooner: weekdays <= LATEST.sooner && pause < soonerThan,
      larger: weekdays <= LATEST.larger && large,
    };
  }

  #sizeOf(entry: Entry): { size: number | null; large: boolean } {
    const sizes = this.#sizes.get(entry.currency);
    if (!sizes) return { size: null, large: false };
    const unit = spreadOf(sizes.shares) < spreadOf(sizes.amount) ? 'shares' : 'amount';
    const size = entry[unit] / sizes[unit].quantile(0.5);
    if (!Number.isFinite(size)) return { size: null, large: false };
    return { size, large: size >= LARGER_TIMES && entry[unit] > sizes[unit].quantile(0.9) };
  }
}
