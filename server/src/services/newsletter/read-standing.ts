import { dayFrom } from '../../db/columns.ts';
import type { Days, Reader, Standing } from '../../db/newsletter/card-index.ts';
import { ownScopeOf } from '../../db/practice/own-scope.ts';
import { readStatedSplits } from '../../db/trades/trade-rows.ts';
import { exposedSymbols, exposureOf, type CardMove } from '../../domain/newsletter/exposure.ts';
import { type PricedSpan, type Stakes } from '../../domain/newsletter/stakes.ts';
import { accountZone } from '../../domain/orders/account.ts';
import { dayOf, type Day } from '../../domain/time/day.ts';
import type { Desk } from '../desk.ts';
import { knownMoves } from '../moves/known-moves.ts';
import { followedSymbols } from '../scans/followers.ts';
import { presentRecord } from '../trades/present-record.ts';

export type NewsletterDesk = Pick<Desk, 'prisma' | 'records' | 'clock' | 'practice'>;

export interface TraderStanding extends Standing {
  stakes: Stakes;
  /** By card. */
  exposure: Map<string, PricedSpan[]>;
}

/** Their last day is that of the latest card known in market time, or today while there is none. */
export async function readerOf(desk: NewsletterDesk, ownerId: string): Promise<Reader> {
  const latest = await desk.prisma.move.findFirst({
    where: { ...knownMoves(desk), isAnomaly: true },
    orderBy: { date: 'desc' },
    select: { date: true },
  });
  return { ownerId, lastDay: latest ? dayFrom(latest.date) : dayOf(desk.clock.now(), 'UTC') };
}

async function readResets(desk: NewsletterDesk, ownerId: string) {
  const accounts = await desk.prisma.paperAccount.findMany({
    where: ownScopeOf(desk, ownerId),
    orderBy: { id: 'asc' },
  });
  const resets = new Map<string, Day>();
  for (const [index, { id, broker, simulated }] of accounts.entries()) {
    const next = accounts
      .slice(index + 1)
      .find((later) => later.broker === broker && later.simulated === simulated);
    if (next) resets.set(id, dayOf(next.openedAt.getTime(), accountZone(simulated)));
  }
  return resets;
}

async function readCardMoves(
  desk: NewsletterDesk,
  symbols: string[],
  { from, to }: Days,
): Promise<CardMove[]> {
  const rows = await desk.prisma.move.findMany({
    where: {
      AND: [knownMoves(desk), { date: { gte: from && new Date(from), lte: to && new Date(to) } }],
      symbol: { in: symbols },
      OR: [{ isAnomaly: true }, { storyId: { not: null } }, { movers: { some: {} } }],
    },
    select: {
      id: true,
      storyId: true,
      symbol: true,
      date: true,
      gapSince: true,
      close: true,
      change: true,
      cause: true,
      instrument: { select: { currency: true } },
      _count: { select: { movers: true } },
    },
  });
  return rows.map(({ _count: { movers }, ...row }) => ({
    cardId: row.storyId ?? row.id,
    symbol: row.symbol,
    date: dayFrom(row.date),
    gapSince: dayFrom(row.gapSince),
    close: row.close.toNumber(),
    change: row.change,
    currency: row.instrument.currency,
    marketWide: movers > 0 || row.cause === 'MARKET',
  }));
}

/**
 * It holds for the cards of those days. It asks no broker and no source, so no outage can reorder a
 * newsletter.
 */
export async function readStanding(
  desk: NewsletterDesk,
  reader: Reader,
  days: Days,
): Promise<TraderStanding> {
  const { ownerId } = reader;
  const [record, statedSplits, resets, { held, watched }] = await Promise.all([
    presentRecord(desk, ownerId),
    readStatedSplits(desk.prisma, ownerId),
    readResets(desk, ownerId),
    followedSymbols(desk, ownerId),
  ]);
  const stakes = { record, statedSplits, resets };
  const exposure = exposureOf(stakes, await readCardMoves(desk, exposedSymbols(record), days));
  return {
    ...reader,
    stakes,
    exposure,
    exposedCardIds: [...exposure.keys()],
    held: [...held],
    watched: [...watched],
  };
}
