import { useTerminalInstrumentQuery } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { usePriceTick } from '../../finance/price-tick.ts';
import { withoutQuoteErrors } from '../../finance/quote-errors.ts';
import { useLastAnswer } from '../../finance/use-last-answer.ts';

/** The chosen symbol with its live quote. Its component must be keyed by the symbol. */
export function useInstrument(symbol: string) {
  const polled = useRefresh(useTerminalInstrumentQuery({ variables: { symbol } }), usePriceTick());
  const { query, failureAt } = withoutQuoteErrors(
    useLastAnswer(polled, ({ instrument }) => instrument !== null),
  );
  return { query, instrument: query[0].data?.instrument, quoteFailure: failureAt('instrument') };
}
