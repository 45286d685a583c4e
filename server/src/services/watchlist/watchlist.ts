import { underLock } from '../../db/locks.ts';
import { saveInstrument } from '../../db/market/instrument-rows.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import { normalizeSymbol } from '../../domain/market/symbols.ts';
import type { Desk } from '../desk.ts';
import { requireHistory } from '../runs/check-symbols.ts';

export const MAX_WATCHED = 100;

/** In the order of adding. It asks no source, so no outage can shorten it. */
export async function readWatchlist(
  { prisma }: Pick<Desk, 'prisma'>,
  ownerId: string,
): Promise<Instrument[]> {
  const watches = await prisma.watch.findMany({
    where: { ownerId },
    select: { instrument: true },
    orderBy: { addedAt: 'asc' },
  });
  return watches.map(({ instrument }) => instrument);
}

export async function addToWatchlist(
  { prisma, market }: Pick<Desk, 'prisma' | 'market'>,
  ownerId: string,
  typed: string,
): Promise<void> {
  if (await prisma.watch.count({ where: { ownerId, symbol: normalizeSymbol(typed) } })) return;
  const { instrument } = await requireHistory(market, typed);
  const { symbol } = instrument;
  await underLock(prisma, `watchlist ${ownerId}`, async (transaction) => {
    const watches = await transaction.watch.findMany({ where: { ownerId } });
    if (watches.some((watch) => watch.symbol === symbol)) return;
    if (watches.length >= MAX_WATCHED) {
      throw new RefusedError(
        `A watchlist holds at most ${MAX_WATCHED} symbols. Remove one to add ${symbol}.`,
      );
    }
    // The time is also the order, so two in one millisecond must differ.
    const addedAt = Math.max(Date.now(), ...watches.map((watch) => watch.addedAt.getTime() + 1));
    await saveInstrument(transaction, instrument);
    await transaction.watch.create({ data: { ownerId, symbol, addedAt: new Date(addedAt) } });
  });
}

/** Works while the symbol's source is down, and after it has forgotten the symbol. */
export async function removeFromWatchlist(
  { prisma, market }: Pick<Desk, 'prisma' | 'market'>,
  ownerId: string,
  typed: string,
): Promise<void> {
  const remove = (symbol: string) => prisma.watch.deleteMany({ where: { ownerId, symbol } });
  if ((await remove(normalizeSymbol(typed))).count > 0) return;
  // The source may have another spelling for it, as a folder has ^VIX for VIX.
  const history = await market.history(typed).catch(() => null);
  if (history) await remove(history.value.instrument.symbol);
}
