import { useRef, useState } from 'react';
import { errorText } from '../api/error-text.ts';
import { useOrderPlaceMutation, type OrderPreviewInput } from '../api/generated.ts';
import { randomKey } from '../api/random-key.ts';
import { announce } from '../ui/announcer.tsx';

export interface PlacingFailure {
  message: string;
  /** No answer came, so the order may exist. */
  unanswered: boolean;
}

/**
 * One idempotency key stands for one intent: it is kept until an order comes back or other terms are
 * sent, so that neither a double click nor a retry can make a second order.
 */
export function usePlaceOrder(terms: OrderPreviewInput | null) {
  const [, orderPlace] = useOrderPlaceMutation();
  const intent = useRef<{ spelling: string; key: string }>(null);
  const busy = useRef(false);
  const [failed, setFailed] = useState<PlacingFailure & { spelling: string }>();
  const spelling = JSON.stringify(terms);

  /** Gives the order's id, or null if there is none to show. */
  async function place(): Promise<string | null> {
    if (!terms || busy.current) return null;
    busy.current = true;
    if (intent.current?.spelling !== spelling) intent.current = { spelling, key: randomKey() };
    const { data, error } = await orderPlace({
      input: { ...terms, idempotencyKey: intent.current.key },
    });
    busy.current = false;
    const result = data?.result;
    if (result?.__typename === 'Order') {
      intent.current = null;
      setFailed(undefined);
      return result.id;
    }
    const message = result?.message ?? errorText(error);
    setFailed({ spelling, message, unanswered: !result });
    announce(message);
    return null;
  }

  return { place, failure: failed?.spelling === spelling ? failed : null };
}

export type Placing = ReturnType<typeof usePlaceOrder>;
