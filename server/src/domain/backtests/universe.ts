import { InvalidInputError } from '../failures/refusals.ts';
import { benchmarkOf } from '../market/benchmarks.ts';
import { isSimulated, isTradable, type Instrument } from '../market/instrument.ts';
import { ACCOUNT_CURRENCY } from '../orders/account.ts';
import type { DayRange } from '../time/day-range.ts';
import { daysBetween, type Day } from '../time/day.ts';
import type { Tape } from './tape.ts';

/** A weekend, a holiday and a day whose close is still to come. */
const USUAL_GAP_DAYS = 4;

const marketOf = (instrument: Instrument) => benchmarkOf(instrument) ?? instrument.symbol;

function problemWith(tape: Tape, first: Instrument, period: DayRange): string | null {
  const { instrument, bars } = tape.history;
  const { symbol, currency } = instrument;
  if (!isTradable(instrument) || (isSimulated(symbol) && benchmarkOf(instrument) === null))
    return `${symbol} cannot be traded. A backtest takes shares, funds and coins.`;
  if (currency !== ACCOUNT_CURRENCY)
    return `${symbol} is priced in ${currency}. A backtest's account is in ${ACCOUNT_CURRENCY}, and converts no currency.`;
  if (marketOf(instrument) !== marketOf(first))
    return `${first.symbol} is measured against ${marketOf(first)}, and ${symbol} against ${marketOf(instrument)}. A backtest covers one market.`;
  if (tape.bars.length > 0) return null;
  const reach = bars[0] ? ` Its prices run from ${bars[0].date} to ${bars.at(-1)?.date}.` : '';
  return `${symbol} has no closing price from ${period.from} to ${period.to}.${reach}`;
}

/** Throws unless one account can trade them all on one calendar. Gives their benchmark. */
export function checkUniverse(tapes: readonly Tape[], period: DayRange): string {
  const first = tapes[0]?.history.instrument;
  if (!first) throw new InvalidInputError('A backtest needs a symbol.');
  for (const tape of tapes) {
    const problem = problemWith(tape, first, period);
    if (problem !== null) throw new InvalidInputError(problem);
  }
  return marketOf(first);
}

/** A sentence for each end at which the prices fall short of the period that was asked for. */
export function periodNotices(asked: DayRange, first: Day, last: Day): string[] {
  return [
    daysBetween(asked.from, first) > USUAL_GAP_DAYS &&
      `The backtest starts on ${first}, not ${asked.from}: no symbol has a price in between.`,
    daysBetween(last, asked.to) > USUAL_GAP_DAYS &&
      `The backtest ends on ${last}, not ${asked.to}: no symbol has a price in between.`,
  ].filter((notice) => notice !== false);
}

/** A sentence each for the symbols whose prices start late, and for those whose prices end early. */
export function listingNotices(tapes: readonly Tape[], first: Day, last: Day): string[] {
  const named = (dateOf: (tape: Tape) => Day | undefined, usual: Day) =>
    tapes
      .filter((tape) => dateOf(tape) !== usual)
      .map((tape) => `${tape.history.instrument.symbol} (${dateOf(tape)})`)
      .join(', ');
  const late = named(({ bars }) => bars[0]?.date, first);
  const early = named(({ bars }) => bars.at(-1)?.date, last);
  return [
    late && `Prices start within the period for ${late}. Nothing is decided or bought before that.`,
    early &&
      `Prices end within the period for ${early}. What was held then stays at its last close, which overstates a company that failed.`,
  ].filter(Boolean);
}
