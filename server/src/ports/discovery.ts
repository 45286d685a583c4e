import type { Outlook } from '../domain/decisions/depths.ts';
import type { DiscoveryMarket, Ranking } from '../domain/discovery/ranking.ts';

export interface Discovery {
  /**
   * Cached for an hour. In an outage it is the last ranking with `fallback` set, or else
   * `UnavailableError` is thrown. It reads the network, so never call it inside a transaction.
   */
  ranking(market: DiscoveryMarket, outlook: Outlook): Promise<Ranking>;
}
