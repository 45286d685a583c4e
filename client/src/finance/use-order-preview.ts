import { useClient } from 'urql';
import { errorText } from '../api/error-text.ts';
import {
  OrderPreviewDocument,
  useOrderPreviewQuery,
  type OrderPreviewQuery,
  type OrderPreviewInput,
  type PreviewFragment,
} from '../api/generated.ts';
import { useTradingRefresh } from '../api/refresh.ts';
import { UNCACHED } from '../api/uncached.ts';
import { usePriceTick } from './price-tick.ts';

export interface Previewed {
  /** The last answer, which stays on show while the next is fetched. */
  preview: PreviewFragment | null;
  /** Why there is no answer. */
  problem: string | null;
  /** The answer is about the terms as they stand. */
  current: boolean;
  /** It is, and says that the order would not be taken. */
  refused: boolean;
  /** Whether the terms as they stand meet a warning. It asks at once if the answer is behind. */
  isWarned: () => Promise<boolean>;
}

const warns = (data?: OrderPreviewQuery) =>
  data?.result.__typename === 'OrderPreview' && data.result.warnings.length > 0;

/** What an order would meet, kept up to date. While typing, `asked` lags behind `terms`. */
export function useOrderPreview(terms: OrderPreviewInput, asked = terms): Previewed {
  const [{ data, error, operation }] = useTradingRefresh(
    useOrderPreviewQuery({ variables: { input: asked }, requestPolicy: 'network-only' }),
    usePriceTick(),
  );
  const current = JSON.stringify(operation?.variables.input) === JSON.stringify(terms);
  const client = useClient();
  const ask = () =>
    client.query<OrderPreviewQuery>(OrderPreviewDocument, { input: terms }, UNCACHED).toPromise();
  const isWarned = async () => (current ? !error && warns(data) : warns((await ask()).data));
  const known = { current, isWarned };
  const result = data?.result;
  if (error) return { preview: null, problem: errorText(error), ...known, refused: false };
  if (result?.__typename === 'OrderPreview') {
    const refused = current && result.refusals.length > 0;
    return { preview: result, problem: null, ...known, refused };
  }
  return {
    preview: null,
    problem: result?.message ?? null,
    ...known,
    refused: current && !!result,
  };
}
