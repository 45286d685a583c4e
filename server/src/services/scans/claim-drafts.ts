import { underLock } from '../../db/locks.ts';
import { readNewsroom } from '../../db/newsroom/newsroom-row.ts';
import { isSimulated } from '../../domain/market/instrument.ts';
import { whyNoDrafts } from '../../domain/scans/draft-rule.ts';
import type { Desk } from '../desk.ts';

const SIMULATED = { symbol: { endsWith: '.DEMO' } };

/**
 * Takes one of the day's places for a move, unless it has one. Gives null when a scan may write its
 * drafts, and otherwise why not.
 */
export function claimDrafts(
  { prisma }: Pick<Desk, 'prisma'>,
  moveId: string,
): Promise<string | null> {
  return underLock(prisma, 'draft claims', async (transaction) => {
    const move = await transaction.move.findUniqueOrThrow({
      where: { id: moveId },
      include: { _count: { select: { drafts: true, movers: true } } },
    });
    const { _count: counts } = move;
    // The demo market must not use up the places of the real one.
    const ofMarket = isSimulated(move.symbol) ? SIMULATED : { NOT: SIMULATED };
    const placesTaken = await transaction.move.count({
      where: { date: move.date, draftsClaimed: true, id: { not: moveId }, ...ofMarket },
    });
    const hasDrafts = counts.drafts > 0;
    const reason = whyNoDrafts(
      { ...move, hasDrafts, inStory: move.storyId !== null, leadsStory: counts.movers > 0 },
      placesTaken,
      await readNewsroom(transaction),
    );
    if (reason === null && !hasDrafts && !move.draftsClaimed)
      await transaction.move.update({ where: { id: moveId }, data: { draftsClaimed: true } });
    return reason;
  });
}
