import type { Transaction } from '../../db/database.ts';
import { appendEvent } from '../../db/events/append-event.ts';
import { takeLock } from '../../db/locks.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import { joinsStory, storyLeadOf } from '../../domain/moves/story.ts';
import { outdateDrafts } from '../drafts/outdate-drafts.ts';

/** All changes to one market's moves of one day take turns, since each can change their story. */
export async function lockMarketDay(
  transaction: Transaction,
  instrument: Instrument,
  date: Date,
): Promise<void> {
  const name = `moves ${storyLeadOf(instrument) ?? instrument.symbol} ${date.toISOString()}`;
  await takeLock(transaction, name);
}

export function announceMove(
  transaction: Transaction,
  { id, symbol }: { id: string; symbol: string },
): Promise<void> {
  return appendEvent(transaction, {
    topic: 'MOVE',
    subjectId: id,
    ownerId: null,
    symbols: [symbol],
  });
}

/**
 * After a move is saved, under `lockMarketDay`: puts it into its market's story or takes it out,
 * and for a benchmark does so with all of that day's moves. So they may be found in any order.
 */
export async function settleStory(
  transaction: Transaction,
  instrument: Instrument,
  date: Date,
  { revised }: { revised: boolean },
): Promise<void> {
  const leadSymbol = storyLeadOf(instrument) ?? instrument.symbol;
  const lead = await transaction.move.findUnique({
    where: { symbol_date: { symbol: leadSymbol, date } },
  });
  if (!lead) return;
  const isLead = leadSymbol === instrument.symbol;
  const moves = await transaction.move.findMany({
    where: { date, ...(isLead ? { isAnomaly: true } : { symbol: instrument.symbol }) },
    include: { instrument: true },
  });
  let storyChanged = false;
  for (const move of moves.filter((one) => storyLeadOf(one.instrument) === leadSymbol)) {
    const joins = joinsStory({ ...move, followsEarnings: move.earningsDate !== null }, lead);
    const storyId = joins ? lead.id : null;
    storyChanged ||= storyId !== move.storyId || (joins && revised && !isLead);
    if (storyId === move.storyId) continue;
    await transaction.move.updateMany({ where: { id: move.id }, data: { storyId } });
    await announceMove(transaction, move);
  }
  if (!storyChanged) return;
  await outdateDrafts(transaction, lead.id);
  await announceMove(transaction, lead);
}
