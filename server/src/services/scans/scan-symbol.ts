import { measureMove } from '../../agents/moves/measure-move.ts';
import { dayFrom, toColumn } from '../../db/columns.ts';
import type { Move, Scan } from '../../db/generated/prisma/client.ts';
import { nullIfExpected, UnavailableError } from '../../domain/failures/refusals.ts';
import { benchmarkOf } from '../../domain/market/benchmarks.ts';
import { lastSessionDay } from '../../domain/market/calendar.ts';
import type { PriceHistory } from '../../domain/market/price-history.ts';
import { dayToExplain } from '../../domain/moves/day-to-explain.ts';
import { scanRevises } from '../../domain/moves/revision.ts';
import { moveStatistics } from '../../domain/moves/statistics.ts';
import type { Day } from '../../domain/time/day.ts';
import type { Instant } from '../../domain/time/instant.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Desk } from '../desk.ts';
import { saveMove } from '../moves/save-move.ts';

export type MeasureNeeds = Pick<Desk, 'prisma' | 'market' | 'clock' | 'settings'>;

const noNewPrices = (source: string) =>
  new UnavailableError(`${source} is unavailable, so there are no new prices.`);

/** The schedule also takes the last closed session, and leaves prices that ended long ago alone. */
function daysAsked(scan: Scan, history: PriceHistory, now: Instant): Day[] {
  if (scan.slot === null) return [dayToExplain(history, dayFrom(scan.date), now)];
  const from = lastSessionDay(history.instrument, now);
  return history.bars.slice(1).flatMap(({ date }) => (date >= from ? [date] : []));
}

/** Null when no source knows the symbol. */
export async function pricesFor({ market }: MeasureNeeds, scan: Scan, symbol: string) {
  if (scan.date !== null) return (await market.history(symbol))?.value ?? null;
  const prices = await market.recentHistory(symbol);
  if (prices?.fallback) throw noNewPrices(prices.source);
  return prices?.value ?? null;
}

/** Measures the day as a run would, and stores it if it is unusual, or was. */
async function record(needs: MeasureNeeds, scanId: string, symbol: string, date: Day) {
  const { prisma, settings } = needs;
  const detector = settings.get(FIELDS.detector);
  const { move } = await measureMove({ symbol, date }, { ...needs, detector });
  const { statistics } = move;
  if (move.stale && statistics.unfinished) throw noNewPrices(move.source);
  await prisma.$transaction(async (transaction) => {
    const stored = await transaction.move.findUnique({
      where: { symbol_date: { symbol, date: toColumn(date) } },
    });
    // In a practice, the stored close of a day that is still trading is the future.
    if (stored && !stored.unfinished && statistics.unfinished) return;
    const stands = stored && !scanRevises(stored, statistics) ? stored : null;
    if (!stored && !statistics.isAnomaly) return;
    const moveId = stands?.id ?? (await saveMove(transaction, move));
    if ((stands ?? statistics).isAnomaly)
      await transaction.scanFinding.createMany({ data: { scanId, moveId }, skipDuplicates: true });
  });
}

/** An ordinary day costs only its prices: nothing is stored, and no news is asked for. */
export async function scanSymbol(
  needs: MeasureNeeds,
  scan: Scan,
  history: PriceHistory,
  stored: readonly Pick<Move, 'date' | 'unfinished'>[],
): Promise<void> {
  const { instrument, bars } = history;
  const asked = daysAsked(scan, history, needs.clock.now());
  const known = stored.map(({ date }) => dayFrom(date));
  const awaitingClose = stored
    .flatMap(({ date, unfinished }) => (unfinished && scan.date === null ? [dayFrom(date)] : []))
    .filter((day) => bars.some(({ date }) => date === day));
  const benchmarkSymbol = benchmarkOf(instrument);
  const benchmark = benchmarkSymbol
    ? await pricesFor(needs, scan, benchmarkSymbol).catch(nullIfExpected)
    : null;
  const detector = needs.settings.get(FIELDS.detector);
  for (const day of new Set([...awaitingClose, ...asked])) {
    if (known.includes(day) || moveStatistics(history, benchmark, day, detector).isAnomaly)
      await record(needs, scan.id, instrument.symbol, day);
  }
}
