import {
  SymbolQuoteDocument,
  type SymbolQuoteQuery,
  type SymbolQuoteQueryVariables,
} from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { useReading } from '../../api/use-reading.ts';
import { usePriceTick } from '../../finance/price-tick.ts';
import { withoutQuoteErrors } from '../../finance/quote-errors.ts';

/** The chosen symbol with its live quote. Its component must be keyed by the symbol. */
export function useInstrument(symbol: string) {
  const reading = useReading<SymbolQuoteQuery, SymbolQuoteQueryVariables>(
    SymbolQuoteDocument,
    { symbol },
    ({ instrument }) => instrument !== null,
  );
  const { query, failureAt } = withoutQuoteErrors(useRefresh(reading, usePriceTick()));
  return { query, instrument: query[0].data?.instrument, quoteFailure: failureAt('instrument') };
}
