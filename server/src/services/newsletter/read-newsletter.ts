import { toColumn } from '../../db/columns.ts';
import type { Coaching, Draft, Prisma } from '../../db/generated/prisma/client.ts';
import { MOVE_PARTS, storedMoveFrom } from '../../db/moves/move-rows.ts';
import {
  cardIndex,
  countByWeek,
  daysOf,
  type IndexedCard,
  type Reader,
} from '../../db/newsletter/card-index.ts';
import { InvalidInputError } from '../../domain/failures/refusals.ts';
import type { StoredMove } from '../../domain/moves/stored-move.ts';
import { biggestFirst, NAMED_MOVERS } from '../../domain/moves/story.ts';
import {
  cursorOf,
  headlineOf,
  narrowedToPage,
  placeOf,
  type CardFilter,
  type Headline,
} from '../../domain/newsletter/card.ts';
import { effectsOf, type PositionEffect } from '../../domain/newsletter/stakes.ts';
import type { Listing } from '../../ports/run-reader.ts';
import {
  readerOf,
  readStanding,
  type NewsletterDesk,
  type TraderStanding,
} from './read-standing.ts';

type MoveRow = Prisma.MoveGetPayload<{ include: { instrument: true } }>;

export interface Card extends IndexedCard {
  row: MoveRow;
  stored: StoredMove;
  headline: Headline;
  summary: string;
  /** The biggest. */
  movers: MoveRow[];
  moverCount: number;
  takes: Draft[];
  positions: PositionEffect[];
  /** The reader's latest on each of its moves. */
  coachings: { symbol: string; coaching: Coaching }[];
}

async function loadCards(
  { prisma, practice, clock }: NewsletterDesk,
  { ownerId, stakes, exposure }: TraderStanding,
  indexed: IndexedCard[],
): Promise<Card[]> {
  const leads = await prisma.move.findMany({
    where: { id: { in: indexed.map(({ id }) => id) } },
    include: MOVE_PARTS,
  });
  const moveId = { in: leads.flatMap((lead) => [lead, ...lead.movers]).map(({ id }) => id) };
  const run = practice ? { asOf: { lte: toColumn(clock.now()) } } : {};
  const [takes, coachings] = await Promise.all([
    prisma.draft.findMany({
      where: { moveId, status: 'APPROVED' },
      orderBy: [{ platform: 'asc' }, { personaKey: 'asc' }, { id: 'asc' }],
    }),
    prisma.coaching.findMany({ where: { ownerId, moveId, run }, orderBy: { id: 'desc' } }),
  ]);
  return indexed.flatMap((card) => {
    const row = leads.find(({ id }) => id === card.id);
    if (!row) return [];
    const stored = storedMoveFrom(row);
    const movers = biggestFirst(row.movers, (mover) => mover);
    const moves = [row, ...movers];
    return {
      ...card,
      row,
      stored,
      headline: headlineOf(stored, movers.length > 0),
      summary: row.explanation ?? row.summary,
      movers: movers.slice(0, NAMED_MOVERS),
      moverCount: movers.length,
      takes: moves.flatMap(({ id }) => takes.filter((take) => take.moveId === id)),
      positions: (exposure.get(card.id) ?? []).flatMap((span) => effectsOf(stakes, span)),
      coachings: moves.flatMap(({ id, symbol }) => {
        const coaching = coachings.find((one) => one.moveId === id);
        return coaching ? { symbol, coaching } : [];
      }),
    };
  });
}

async function openIndex(desk: NewsletterDesk, reader: Reader, filter: CardFilter) {
  const standing = await readStanding(desk, reader, daysOf(filter));
  const exposedToSymbol = [...standing.exposure]
    .filter(([, spans]) => spans.some(({ symbol }) => symbol === filter.symbol))
    .map(([cardId]) => cardId);
  const index = cardIndex(desk.prisma, standing, filter, exposedToSymbol);
  return {
    count: index.count,
    page: async ({ after, limit }: { after: string | null; limit: number }) =>
      loadCards(desk, standing, await index.page(after === null ? null : placeOf(after), limit)),
  };
}

/** A trader's cards, worked out as they are read. */
export async function readNewsletter(
  desk: NewsletterDesk,
  ownerId: string,
  filter: CardFilter,
): Promise<Listing<Card>> {
  if (filter.from && filter.to && filter.from > filter.to)
    throw new InvalidInputError('`from` cannot be later than `to`.');
  const reader = await readerOf(desk, ownerId);
  if (filter.section || filter.symbol)
    return { cursorOf, ...(await openIndex(desk, reader, filter)) };
  // Positions then decide only the order within a week, so they are read for the page's weeks alone.
  const weeks = await countByWeek(desk.prisma, reader, filter);
  return {
    cursorOf,
    count: async () => weeks.reduce((sum, { count }) => sum + count, 0),
    async page(request) {
      const after = request.after === null ? null : placeOf(request.after);
      const narrowed = narrowedToPage(filter, weeks, after, request.limit);
      return (await openIndex(desk, reader, narrowed)).page(request);
    },
  };
}
