import type { Instant } from '../time/instant.ts';
import {
  importedIn,
  MAX_OTHER_IMPORTED,
  type ImportedHoldings,
} from '../trades/imported-holdings.ts';
import type { Fact } from './fact.ts';
import { factWriter, NO_SOURCE } from './fact-writer.ts';

/** What the trader holds outside the paper account. Null is a record that could not be read. */
export function importedFacts(
  symbol: string,
  imported: ImportedHoldings | null,
  asOf: Instant,
): Fact[] {
  const source = imported ? 'Your imported trades' : NO_SOURCE;
  const { figure, money, text } = factWriter('ACCOUNT', { source, asOf, stale: false });
  if (!imported) return [text('imported', 'Imported holdings', 'UNAVAILABLE.')];
  const { count, listed } = imported;
  if (count === 0) return [];
  return [
    figure('importedCount', 'Imported holdings, apart from the paper account', 'NUMBER', count),
    ...importedIn(listed, symbol).flatMap(({ quantity, cost: { amount, currency } }) => {
      const label = `Imported holding of ${symbol}`;
      return [
        figure(`importedQuantity.${currency}`, `${label}, in shares`, 'NUMBER', Number(quantity)),
        money(`importedCost.${currency}`, `${label}, cost`, currency, Number(amount)),
      ];
    }),
    ...listed
      .filter(({ security }) => security !== symbol)
      .slice(0, MAX_OTHER_IMPORTED)
      .map(({ security, cost: { amount, currency } }) =>
        money(
          `imported.${security}.${currency}`,
          `Imported holding of ${security}, cost`,
          currency,
          Number(amount),
        ),
      ),
  ];
}
