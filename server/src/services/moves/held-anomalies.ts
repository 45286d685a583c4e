import { dayFrom } from '../../db/columns.ts';
import { InvalidInputError, nullIfExpected } from '../../domain/failures/refusals.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import { sessionOf } from '../../domain/market/sessions.ts';
import { missesSession } from '../../domain/market/stale-quote.ts';
import type { MoveStatistics } from '../../domain/moves/move.ts';
import { flaggedDays } from '../../domain/moves/statistics.ts';
import type { DayRange } from '../../domain/time/day-range.ts';
import { dayOf } from '../../domain/time/day.ts';
import { DAY_MS } from '../../domain/time/instant.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Desk } from '../desk.ts';
import { fewAtOnce } from '../market/few-at-once.ts';
import { readBenchmark } from '../market/read-benchmark.ts';
import { followedSymbols, type FollowerNeeds } from '../scans/followers.ts';

/** A source's recent history also has to hold the days that each is measured against. */
export const MOST_DAYS = 62;
/** Someone is waiting, and each symbol may be a request to a free source. */
export const MOST_SYMBOLS = 50;

type Needs = FollowerNeeds & Pick<Desk, 'market' | 'settings'>;

export interface HeldAnomaly {
  instrument: Instrument;
  statistics: MoveStatistics;
  onRecord: boolean;
}

export interface HeldAnomalies {
  anomalies: HeldAnomaly[];
  uncheckedSymbols: string[];
}

/** Old prices still show their unusual days, but finding nothing in them would be no comfort. */
async function measure({ market, settings, clock }: Needs, symbol: string, range: DayRange) {
  const history = await market.recentHistory(symbol);
  const last = history?.value.bars.at(-1);
  if (!history || !last) return null;
  const { instrument } = history.value;
  const benchmark = await readBenchmark(instrument, (index) => market.recentHistory(index));
  const days = flaggedDays(history.value, benchmark, range, settings.get(FIELDS.detector));
  const price = { day: last.date, at: sessionOf(instrument, last.date).closesAt };
  return {
    flagged: days.map((statistics) => ({ instrument, statistics })),
    fresh: !history.fallback && !missesSession(instrument, price, clock.now()),
  };
}

/** The unusual days of what a trader holds, whether or not a scan has looked at them. */
export async function findHeldAnomalies(
  desk: Needs,
  ownerId: string,
  days: number,
): Promise<HeldAnomalies> {
  if (days < 1 || days > MOST_DAYS)
    throw new InvalidInputError(`\`days\` must be from 1 to ${MOST_DAYS}.`);
  const now = desk.clock.now();
  // An exchange east of Greenwich may be a day ahead.
  const range = { from: dayOf(now - days * DAY_MS, 'UTC'), to: dayOf(now + DAY_MS, 'UTC') };
  const held = [...(await followedSymbols(desk, ownerId)).held].toSorted();
  const uncheckedSymbols = held.slice(MOST_SYMBOLS);
  const found: Omit<HeldAnomaly, 'onRecord'>[] = [];
  await fewAtOnce(held.slice(0, MOST_SYMBOLS), async (symbol) => {
    const measured = await measure(desk, symbol, range).catch(nullIfExpected);
    found.push(...(measured?.flagged ?? []));
    if (!measured?.fresh) uncheckedSymbols.push(symbol);
  });

  const moves = await desk.prisma.move.findMany({
    where: {
      symbol: { in: found.map(({ instrument }) => instrument.symbol) },
      date: { gte: new Date(range.from) },
    },
    select: { symbol: true, date: true },
  });
  const recorded = new Set(moves.map(({ symbol, date }) => `${dayFrom(date)} ${symbol}`));
  const keyOf = ({ instrument, statistics }: (typeof found)[number]) =>
    `${statistics.date} ${instrument.symbol}`;
  return {
    anomalies: found
      .toSorted((one, other) => keyOf(other).localeCompare(keyOf(one), 'en'))
      .map((one) => ({ ...one, onRecord: recorded.has(keyOf(one)) })),
    uncheckedSymbols: uncheckedSymbols.toSorted(),
  };
}
