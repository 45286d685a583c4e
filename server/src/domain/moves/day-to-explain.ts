import { InvalidInputError } from '../failures/refusals.ts';
import type { PriceHistory } from '../market/price-history.ts';
import { dayOf, type Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';

/** The trading day that a request means: its date, or by default the day of the latest bar. */
export function dayToExplain(history: PriceHistory, date: Day | null, now: Instant): Day {
  const { symbol, timeZone } = history.instrument;
  const today = dayOf(now, timeZone);
  if (date !== null && date > today) {
    throw new InvalidInputError(`${date} is in the future: it is ${today} where ${symbol} trades.`);
  }

  const days = history.bars.map((bar) => bar.date).filter((day) => day <= today);
  const [first, second] = days;
  const last = days.at(-1);
  if (!first || !second || !last) {
    throw new InvalidInputError(`${symbol} has fewer than two days of prices, so it has no move.`);
  }

  const day = date ?? last;
  if (day <= first) {
    const cause =
      day === first
        ? `${day} is the first day of ${symbol}'s prices, with no close before it`
        : `${day} is before ${symbol}'s prices begin, on ${first}`;
    throw new InvalidInputError(`${cause}. The earliest day to explain is ${second}.`);
  }
  const next = days.find((traded) => traded >= day);
  if (next === undefined) {
    throw new InvalidInputError(
      `There is no trading in ${symbol} on record for ${day}: its prices end on ${last}.`,
    );
  }
  if (next !== day) {
    const previous = days.findLast((traded) => traded < day);
    throw new InvalidInputError(
      `There was no trading in ${symbol} on ${day}. The nearest trading days are ${previous} and ${next}.`,
    );
  }
  return day;
}
