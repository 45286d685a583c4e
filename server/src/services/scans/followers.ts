import { ableTo } from '../../db/access/able-to.ts';
import { readGivenUp } from '../../db/orders/closed-accounts.ts';
import { lastSymbolOf, openTripsOf } from '../../domain/trades/trip-index.ts';
import type { Desk } from '../desk.ts';
import { presentRecord } from '../trades/present-record.ts';

export type FollowerNeeds = Pick<Desk, 'prisma' | 'records' | 'clock' | 'practice'>;

export interface Followed {
  /** Long or short: on paper, or by imported and typed trades. */
  held: Set<string>;
  watched: Set<string>;
}

/** In market time. It asks no broker and no market source. */
export async function followedSymbols(desk: FollowerNeeds, ownerId: string): Promise<Followed> {
  const { prisma } = desk;
  const watches = await prisma.watch.findMany({ where: { ownerId }, orderBy: { addedAt: 'asc' } });
  const isGivenUp = await readGivenUp(prisma, ownerId);
  const held = openTripsOf(await presentRecord(desk, ownerId)).filter((trip) => !isGivenUp(trip));
  return {
    held: new Set(held.flatMap((trip) => lastSymbolOf(trip) ?? [])),
    watched: new Set(watches.map(({ symbol }) => symbol)),
  };
}

/** By symbol, the ids of the traders who hold or watch it. */
export async function readFollowers(desk: FollowerNeeds): Promise<Map<string, string[]>> {
  const traders = await desk.prisma.user.findMany({
    where: { ...ableTo('RESEARCH'), OR: [{ watches: { some: {} } }, { trades: { some: {} } }] },
    select: { id: true },
    orderBy: { id: 'asc' },
  });
  const followers = new Map<string, string[]>();
  for (const { id } of traders) {
    const { held, watched } = await followedSymbols(desk, id);
    for (const symbol of new Set([...held, ...watched]))
      followers.set(symbol, [...(followers.get(symbol) ?? []), id]);
  }
  return followers;
}

/** The coverage list, then what traders follow. */
export async function coveredSymbols(desk: FollowerNeeds): Promise<string[]> {
  const coverage = await desk.prisma.coverage.findMany({ orderBy: { symbol: 'asc' } });
  const followers = await readFollowers(desk);
  return [...new Set([...coverage.map(({ symbol }) => symbol), ...followers.keys()])];
}
