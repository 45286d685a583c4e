import type { Transaction } from '../../db/database.ts';
import { announceRecord, underRecordLock } from '../../db/trades/record-version.ts';
import { COUNTS, executionColumns, executionFrom } from '../../db/trades/trade-rows.ts';
import { markSymbolsDue } from '../../db/trades/traded-symbols.ts';
import { NotFoundError, RefusedError } from '../../domain/failures/refusals.ts';
import { writeExact } from '../../domain/money/exact.ts';
import {
  checkedAccount,
  checkedExecution,
  checkedNote,
} from '../../domain/trades/checked-trade.ts';
import type { EmotionalTag, Execution } from '../../domain/trades/trade.ts';
import type { Desk } from '../desk.ts';
import { MAX_TRADES } from './records.ts';

type Needs = Pick<Desk, 'prisma' | 'tradedMarkets'>;

export interface TradeEdit {
  /** Takes the terms as they stand; absent where they stay. */
  terms?: (present: Execution) => Execution;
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
    ({ id } = await transaction.trade.create({ data, select: { id: true } }));
    return [trade.symbol];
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
    const trade = terms && checkedExecution(terms(executionFrom(row)), Date.now());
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

export function deleteTrade(needs: Needs, ownerId: string, id: string): Promise<void> {
  return changeRecord(needs, ownerId, async (transaction) => {
    const { orderId, symbol } = await requireTrade(transaction, ownerId, id);
    if (orderId !== null)
      throw new RefusedError('A paper trade stays on the record, as the fill of its order.');
    await transaction.trade.delete({ where: { id } });
    return [symbol];
  });
}
