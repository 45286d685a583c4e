import { dayFrom } from '../../db/columns.ts';
import { ExpectedError, InvalidInputError } from '../../domain/failures/refusals.ts';
import { benchmarkOf } from '../../domain/market/benchmarks.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import type { MoveStatistics } from '../../domain/moves/move.ts';
import { flaggedDays } from '../../domain/moves/statistics.ts';
import type { DayRange } from '../../domain/time/day-range.ts';
import { dayOf } from '../../domain/time/day.ts';
import { DAY_MS } from '../../domain/time/instant.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Desk } from '../desk.ts';
import { fewAtOnce } from '../market/few-at-once.ts';
import { followedSymbols, type FollowerNeeds } from '../scans/followers.ts';

/** A source's recent history also has to hold the days that each is measured against. */
export const MOST_DAYS = 62;
/** Someone is waiting, and each symbol may be a request to a free source. */
export const MOST_SYMBOLS = 50;
/** A weekend between two holidays. */
const LONGEST_CLOSURE_MS = 5 * DAY_MS;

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

/** Null unless a source has fresh prices, since finding nothing in old ones would be no comfort. */
async function measure({ market, settings, clock }: Needs, symbol: string, range: DayRange) {
  try {
    const history = await market.recentHistory(symbol);
    const freshFrom = dayOf(clock.now() - LONGEST_CLOSURE_MS, 'UTC');
    if (!history || history.fallback || (history.value.bars.at(-1)?.date ?? '') < freshFrom)
      return null;
    const { instrument } = history.value;
    const index = benchmarkOf(instrument);
    const benchmark = index === null ? null : await market.recentHistory(index);
    const detector = settings.get(FIELDS.detector);
    const days = flaggedDays(history.value, benchmark?.value ?? null, range, detector);
    return days.map((statistics) => ({ instrument, statistics }));
  } catch (error) {
    if (error instanceof ExpectedError) return null;
    throw error;
  }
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
    const flagged = await measure(desk, symbol, range);
    if (flagged) found.push(...flagged);
    else uncheckedSymbols.push(symbol);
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
