import type { MarketData } from '../../ports/market-data.ts';
import type { Desk } from '../../services/desk.ts';

export function marketFor(desk: Desk, { incognito }: { incognito?: boolean }): MarketData {
  return incognito ? desk.privateMarket() : desk.market;
}
