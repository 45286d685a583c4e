import { withDividends } from '../../domain/market/dividends.ts';
import type { PriceHistory } from '../../domain/market/price-history.ts';
import { byDate, historyFrom } from '../../domain/market/quoted-bars.ts';
import { sessionOf } from '../../domain/market/sessions.ts';
import type { CorporateAction } from './company-files.ts';
import type { Listing } from './listing.ts';
import type { PriceFile } from './price-file.ts';

function assemble(prices: PriceFile, listing: Listing, actions: CorporateAction[]): PriceHistory {
  const { instrument, unit } = listing;
  const ofType = (type: CorporateAction['type']) =>
    actions.filter((action) => action.type === type).toSorted(byDate);
  const splits = ofType('split').map(({ date, amount }) => ({ date, ratio: amount }));
  const quoted = prices.bars.map((bar, index) => {
    if (index < prices.bars.length - 1) return bar;
    // A file saved during its last day's session cannot hold that day's close.
    const { opensAt, closesAt } = sessionOf(instrument, bar.date);
    return { ...bar, unfinished: opensAt <= prices.savedAt && prices.savedAt < closesAt };
  });
  const history = historyFrom(instrument, unit, quoted, splits, ofType('dividend'));
  if (history.bars.at(-1)?.unfinished) history.takenAt = prices.savedAt;
  if (quoted.some((bar) => bar.adjustedClose !== null)) return history;
  return { ...history, bars: withDividends(history.bars, history.dividends) };
}

const assembled = new WeakMap<PriceFile, { inputs: string; history: PriceHistory }>();

/** Joins a price file with what the other files say of its symbol, once until any of them changes. */
export function folderHistory(
  prices: PriceFile,
  listing: Listing,
  actions: CorporateAction[],
): PriceHistory {
  const inputs = JSON.stringify([listing, actions]);
  const last = assembled.get(prices);
  if (last?.inputs === inputs) return last.history;
  const history = assemble(prices, listing, actions);
  assembled.set(prices, { inputs, history });
  return history;
}
