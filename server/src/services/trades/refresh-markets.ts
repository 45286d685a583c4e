import type { TradedSymbol } from '../../db/generated/prisma/client.ts';
import { announceRecord } from '../../db/trades/record-version.ts';
import { marketColumn, readTradingDays } from '../../db/trades/traded-symbols.ts';
import { ExpectedError, UnavailableError } from '../../domain/failures/refusals.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../domain/time/instant.ts';
import type { TradeRecord } from '../../domain/trades/matching.ts';
import type { Desk } from '../desk.ts';
import { fewAtOnce } from '../market/few-at-once.ts';
import { fetchTradedMarket, type TradedSpan } from './fetch-market.ts';

export type MarketsDesk = Pick<Desk, 'prisma' | 'market' | 'records'>;
type Due = Pick<TradedSymbol, 'ownerId' | 'symbol' | 'dueAt'>;

/** Few enough that a free source is not provoked. */
const AT_ONCE = 3;
/** What has arrived is shown this often, since each showing gives the record work. */
const SHOW_EVERY_MS = 10 * SECOND_MS;
export const AGAIN_MS = { unsettled: 6 * HOUR_MS, unknown: DAY_MS, failed: 5 * MINUTE_MS };

/** From this many trades, working a record out twice is felt. */
const LARGE_RECORD = 5000;

const again = (ms: number) => new Date(Date.now() + ms);

function spansOf({ trades, roundTrips }: TradeRecord): Map<string | null, TradedSpan> {
  const held = new Set(
    roundTrips.flatMap(({ open, trades: own }) => (open ? own.map(({ symbol }) => symbol) : [])),
  );
  const spans = new Map<string | null, TradedSpan>();
  for (const { symbol, tradeDate } of trades) {
    const span = spans.get(symbol);
    if (!span) spans.set(symbol, { days: [tradeDate], held: held.has(symbol) });
    else if (span.days.at(-1) !== tradeDate) span.days.push(tradeDate);
  }
  return spans;
}

/**
 * A large record that has just changed would be worked out only to be outdated by the prices. Instead
 * each symbol is taken as held, which its next asking corrects.
 */
async function readSpans(
  { prisma, records }: MarketsDesk,
  ownerId: string,
  symbols: string[],
): Promise<Map<string | null, TradedSpan>> {
  const unasked = await prisma.tradedSymbol.count({ where: { ownerId, askedAt: null } });
  const changed = unasked > 0 || (await records.isOutdated(ownerId));
  if (
    !changed ||
    (await prisma.trade.count({ where: { ownerId }, take: LARGE_RECORD })) < LARGE_RECORD
  )
    return spansOf(await records.read(ownerId));
  const traded = await readTradingDays(prisma, ownerId, symbols);
  return new Map(traded.map(({ symbol, days }) => [symbol, { days, held: true }]));
}

async function answerFor({ market }: MarketsDesk, symbol: string, span: TradedSpan) {
  try {
    const found = await fetchTradedMarket(market, symbol, span);
    if (!found) return { problem: 'No source knows this symbol.', dueAt: again(AGAIN_MS.unknown) };
    const settled = !span.held && found.bars.some(({ date }) => date > (span.days.at(-1) ?? date));
    return {
      market: marketColumn(found),
      problem: null,
      dueAt: settled ? null : again(AGAIN_MS.unsettled),
    };
  } catch (error) {
    if (!(error instanceof ExpectedError)) throw error;
    return {
      problem: error.message,
      dueAt: again(error instanceof UnavailableError ? AGAIN_MS.failed : AGAIN_MS.unknown),
    };
  }
}

/** Says whether anything changed. A symbol that fell due again meanwhile is left due. */
async function refresh(
  desk: MarketsDesk,
  due: Due,
  span: TradedSpan | undefined,
): Promise<boolean> {
  const { tradedSymbol } = desk.prisma;
  if (!span) {
    // Another practice may still need it.
    const unused = { ...due, owner: { trades: { none: { symbol: due.symbol } } } };
    const { count } = await tradedSymbol.deleteMany({ where: unused });
    await tradedSymbol.updateMany({ where: due, data: { dueAt: again(AGAIN_MS.unknown) } });
    return count > 0;
  }
  const before = await tradedSymbol.findFirst({ where: due, select: { problem: true } });
  if (!before) return false;
  const answer = await answerFor(desk, due.symbol, span);
  await tradedSymbol.updateMany({ where: due, data: { ...answer, askedAt: new Date() } });
  return answer.problem === null || answer.problem !== before.problem;
}

function* takeUntil(queue: Due[], until: number, signal: AbortSignal): Generator<Due> {
  while (queue.length > 0 && Date.now() < until && !signal.aborted) yield* queue.splice(-1);
}

/** Asks the market about each of a trader's symbols that is due. */
export async function refreshMarkets(
  desk: MarketsDesk,
  ownerId: string,
  signal: AbortSignal,
): Promise<void> {
  const { prisma } = desk;
  const queue = await prisma.tradedSymbol.findMany({
    where: { ownerId, dueAt: { lte: new Date() } },
    select: { ownerId: true, symbol: true, dueAt: true },
  });
  if (queue.length === 0) return;
  const spans = await readSpans(
    desk,
    ownerId,
    queue.map(({ symbol }) => symbol),
  );
  while (queue.length > 0 && !signal.aborted) {
    const changes = await fewAtOnce(
      takeUntil(queue, Date.now() + SHOW_EVERY_MS, signal),
      (due) => refresh(desk, due, spans.get(due.symbol)),
      AT_ONCE,
    );
    if (changes.includes(true))
      await prisma.$transaction((transaction) => announceRecord(transaction, ownerId));
  }
  // Otherwise the next asking would take these prices for another change, and guess again.
  if (!signal.aborted && (await desk.records.isOutdated(ownerId))) await desk.records.read(ownerId);
}
