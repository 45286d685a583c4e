import type { RoundTrip } from '../../domain/trades/round-trip.ts';
import type { Transaction } from '../database.ts';

/** A reset gives up an account's positions, and leaves their trades on the record. Gives a test for those. */
export async function readGivenUp(
  client: Transaction,
  ownerId: string,
): Promise<(trip: RoundTrip) => boolean> {
  const closed = await client.paperAccount.findMany({
    where: { ownerId, slot: null },
    select: { id: true },
  });
  return ({ trades: [first] }) => closed.some(({ id }) => id === first.paper?.accountId);
}
