import type { IsinListing } from '../../domain/trades/isin-listings.ts';
import type { Transaction } from '../database.ts';
import { COUNTS } from './trade-rows.ts';

/** In the order of their last trades. */
export async function readIsinListings(
  client: Transaction,
  ownerId: string,
): Promise<IsinListing[]> {
  const groups = await client.trade.groupBy({
    by: ['isin', 'currency', 'symbol'],
    where: { ownerId, isin: { not: null }, ...COUNTS },
    _count: true,
    _max: { name: true },
    orderBy: [{ _max: { tradeDate: 'asc' } }, { isin: 'asc' }],
  });
  return groups.flatMap(({ isin, currency, symbol, _count, _max }) =>
    isin === null ? [] : [{ isin, currency, symbol, name: _max.name, tradeCount: _count }],
  );
}
