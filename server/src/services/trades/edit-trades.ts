import type { Transaction } from '../../db/database.ts';
import { readIsinListings } from '../../db/trades/isin-listings.ts';
import { announceRecord, underRecordLock } from '../../db/trades/record-version.ts';
import { COUNTS, executionColumns, executionFrom } from '../../db/trades/trade-rows.ts';
import { markSymbolsDue } from '../../db/trades/traded-symbols.ts';
import { NotFoundError, RefusedError } from '../../domain/failures/refusals.ts';
import { normalizeSymbol } from '../../domain/market/symbols.ts';
import { writeExact } from '../../domain/money/exact.ts';
import {
  checkedAccount,
  checkedExecution,
  checkedIsin,
  checkedNote,
} from '../../domain/trades/checked-trade.ts';
import { symbolFinder } from '../../domain/trades/isin-listings.ts';
import type { EmotionalTag, Execution } from '../../domain/trades/trade.ts';
import type { Desk } from '../desk.ts';
import { timeZoneOf } from '../users/preferences.ts';
import { MAX_TRADES } from './records.ts';

type Needs = Pick<Desk, 'prisma' | 'tradedMarkets'>;

export interface TradeEdit {
  /** Takes the terms as they stand, and the trader's zone; absent where they stay. */
  terms?: (present: Execution, timeZone: string) => Execution;
  account?: string;
  note?: string | null;
  /** Null gives the tag back to the rules. */
  own?: { tag: EmotionalTag | null } | null;
}

async function requireTrade(transaction: Transaction, ownerId: string, id: string) {
  const row = await transaction.trade.findFirst({ where: { id, ownerId, ...COUNTS } });
  if (!row) throw new NotFoundError('You have no trade with that id.');
  return row;
}

/** `change` gives the symbols whose trades it has changed. */
async function changeRecord(
  { prisma, tradedMarkets }: Needs,
  ownerId: string,
  change: (transaction: Transaction) => Promise<(string | null)[]>,
): Promise<void> {
  const symbols = await underRecordLock(prisma, ownerId, async (transaction) => {
    const changed = await change(transaction);
    await announceRecord(transaction, ownerId);
    await markSymbolsDue(transaction, ownerId, changed);
    return changed;
  });
  if (symbols.length > 0) await tradedMarkets.catchUp(ownerId);
}

/** Gives the trade's id. */
export async function addTrade(
  needs: Needs,
  ownerId: string,
  given: Execution & { account: string; note: string | null },
): Promise<string> {
  const trade = checkedExecution(given, Date.now());
  const data = {
    ...executionColumns(trade),
    ownerId,
    account: checkedAccount(given.account),
    note: checkedNote(given.note),
  };
  let id = '';
  await changeRecord(needs, ownerId, async (transaction) => {
    if ((await transaction.trade.count({ where: { ownerId, ...COUNTS } })) >= MAX_TRADES)
      throw new RefusedError(`Your record is full: it holds ${writeExact(MAX_TRADES)} trades.`);
    const symbol =
      trade.symbol ?? symbolFinder(await readIsinListings(transaction, ownerId))(trade);
    ({ id } = await transaction.trade.create({ data: { ...data, symbol }, select: { id: true } }));
    return [symbol];
  });
  return id;
}

export function updateTrade(
  needs: Needs,
  ownerId: string,
  id: string,
  edit: TradeEdit,
): Promise<void> {
  const { terms, account, note, own } = edit;
  return changeRecord(needs, ownerId, async (transaction) => {
    const row = await requireTrade(transaction, ownerId, id);
    if (row.orderId !== null && (terms || account !== undefined))
      throw new RefusedError(
        "A paper trade's terms are its broker's. Only its tag and its note can change.",
      );
    const owner = await transaction.user.findUniqueOrThrow({ where: { id: ownerId } });
    const trade =
      terms && checkedExecution(terms(executionFrom(row), timeZoneOf(owner)), Date.now());
    await transaction.trade.update({
      where: { id },
      data: {
        ...(trade && executionColumns(trade)),
        ...(account !== undefined && { account: checkedAccount(account) }),
        ...(note !== undefined && { note: checkedNote(note) }),
        ...(own !== undefined && { retagged: own !== null, ownTag: own?.tag ?? null }),
      },
    });
    return trade || account !== undefined ? [row.symbol, trade?.symbol ?? null] : [];
  });
}

/** Gives every trade of the ISIN that symbol, or those in one currency. */
export async function setSymbol(
  needs: Needs,
  ownerId: string,
  given: { isin: string; symbol: string; currency?: string | null },
): Promise<{ symbol: string; tradeCount: number }> {
  const isin = checkedIsin(given.isin);
  const symbol = normalizeSymbol(given.symbol);
  const currency = given.currency?.trim().toUpperCase() || undefined;
  const where = { ownerId, isin, currency, orderId: null, ...COUNTS };
  let tradeCount = 0;
  await changeRecord(needs, ownerId, async (transaction) => {
    const before = await transaction.trade.groupBy({ by: ['symbol'], where });
    if (before.length === 0)
      throw new NotFoundError(
        `You have no trade of ${isin}${currency ? ' in that currency' : ''}.`,
      );
    ({ count: tradeCount } = await transaction.trade.updateMany({ where, data: { symbol } }));
    return [symbol, ...before.map((group) => group.symbol)];
  });
  return { symbol, tradeCount };
}

export function deleteTrade(needs: Needs, ownerId: string, id: string): Promise<void> {
  return changeRecord(needs, ownerId, async (transaction) => {
    const { orderId, symbol } = await requireTrade(transaction, ownerId, id);
    if (orderId !== null)
      throw new RefusedError('A paper trade stays on the record, as the fill of its order.');
    await transaction.trade.delete({ where: { id } });
    return [symbol];
  });
}
