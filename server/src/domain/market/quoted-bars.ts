import { toMajorUnits, withoutNoise, type QuotingUnit } from '../money/minor-units.ts';
import type { Day } from '../time/day.ts';
import { dividendsFrom, type Dividend } from './dividends.ts';
import type { Instrument } from './instrument.ts';
import type { Bar, PriceHistory, Split } from './price-history.ts';

/** A day as a source gives it: in its quoting unit, and with holes. */
export interface QuotedBar {
  date: Day;
  open: number | null;
  high: number | null;
  low: number | null;
  close: number;
  adjustedClose: number | null;
  volume: number | null;
  unfinished: boolean;
}

/** Below 5-for-4, the step that a split leaves in a series looks like an ordinary day's move. */
const SMALLEST_VISIBLE_SPLIT = 1.25;

/** Sources write 0 for a price that they lack. */
const known = (price: number | null) => (price !== null && price > 0 ? price : null);

function completed(quoted: readonly QuotedBar[], instrument: Instrument, unit: QuotingUnit): Bar[] {
  const major = (price: number) => toMajorUnits(price, unit);
  const hasOwnVolume = instrument.type !== 'INDEX' && instrument.type !== 'CURRENCY';
  // Walking back from the newest bar, a missing adjusted close takes the next day's adjustment.
  let adjustment = 1;
  return quoted
    .toReversed()
    .map(({ date, close, volume, unfinished, ...bar }) => {
      const open = known(bar.open) ?? close;
      const adjustedClose = known(bar.adjustedClose) ?? close * adjustment;
      adjustment = adjustedClose / close;
      return {
        date,
        open: major(open),
        high: major(Math.max(known(bar.high) ?? close, open, close)),
        low: major(Math.min(known(bar.low) ?? close, open, close)),
        close: major(close),
        adjustedClose: major(adjustedClose),
        volume: volume === 0 && !hasOwnVolume ? null : volume,
        unfinished,
      };
    })
    .toReversed();
}

/** True when the step between two closes is nearer to the split's ratio than to no change. */
function showsSplit(before: number, after: number, ratio: number): boolean {
  if (Math.max(ratio, 1 / ratio) < SMALLEST_VISIBLE_SPLIT) return false;
  const step = Math.log(before / after);
  return Math.abs(step - Math.log(ratio)) < Math.abs(step);
}

/** A broker's file holds prices as traded, and a vendor can be a day late in rewriting its own. */
function adjustedFor(bars: Bar[], { date, ratio }: Split): Bar[] {
  const first = bars.findIndex((bar) => bar.date >= date);
  const [before, after] = [bars[first - 1], bars[first]];
  if (!before || !after) return bars;
  const divisor = showsSplit(before.close, after.close, ratio) ? ratio : 1;
  const adjustedDivisor = showsSplit(before.adjustedClose, after.adjustedClose, ratio) ? ratio : 1;
  if (divisor === 1 && adjustedDivisor === 1) return bars;
  const earlier = bars.slice(0, first).map((bar) => ({
    ...bar,
    open: withoutNoise(bar.open / divisor),
    high: withoutNoise(bar.high / divisor),
    low: withoutNoise(bar.low / divisor),
    close: withoutNoise(bar.close / divisor),
    adjustedClose: withoutNoise(bar.adjustedClose / adjustedDivisor),
    volume: bar.volume === null ? null : bar.volume * divisor,
  }));
  return [...earlier, ...bars.slice(first)];
}

/** Takes bars oldest first, and gives them whole, in major units and adjusted for every split. */
export function historyFrom(
  instrument: Instrument,
  unit: QuotingUnit,
  quoted: readonly QuotedBar[],
  splits: Split[],
  quotedDividends: readonly Dividend[],
): PriceHistory {
  const bars = splits.reduce(adjustedFor, completed(quoted, instrument, unit));
  const dividends = dividendsFrom(quotedDividends.toSorted(byDate), unit);
  return { instrument, bars, splits, dividends };
}

export function byDate(a: { date: Day }, b: { date: Day }): number {
  return Number(a.date > b.date) - Number(a.date < b.date);
}
