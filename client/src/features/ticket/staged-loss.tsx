import { Text } from '@mantine/core';
import { useState } from 'react';
import { useClient } from 'urql';
import { errorText } from '../../api/error-text.ts';
import {
  StagingPriceDocument,
  useStageTradeMutation,
  type StagingPriceQuery,
} from '../../api/generated.ts';
import { UNCACHED } from '../../ui/all-pages.ts';
import { BusyButton } from '../../ui/busy-button.tsx';
import { Notice } from '../../ui/notice.tsx';

const ACCOUNT = 'Staged losses';
const SHARES = '10';

/** Bought two hours ago and 5 % dearer, and sold now. */
const TRADES = [
  { side: 'BUY', agoMs: 2 * 3_600_000, times: 1.05 },
  { side: 'SELL', agoMs: 0, times: 1 },
] as const;

interface Props {
  symbol: string;
  onStaged: (shares: string) => Promise<void>;
}

/** Lets the demo trader meet a warning whatever the market is doing. */
export function StagedLoss({ symbol, onStaged }: Props) {
  const client = useClient();
  const [, add] = useStageTradeMutation();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);

  /** Gives why it failed, or null. */
  async function stage(): Promise<string | null> {
    const { data, error } = await client
      .query<StagingPriceQuery>(StagingPriceDocument, { symbol }, UNCACHED)
      .toPromise();
    const last = data?.instrument?.quote?.price;
    if (!data || !last) return error ? errorText(error) : `${symbol} has no price.`;
    for (const { side, agoMs, times } of TRADES) {
      const executedAt = new Date(Date.parse(data.desk.now) - agoMs).toISOString();
      const added = await add({
        input: {
          account: ACCOUNT,
          symbol,
          side,
          quantity: SHARES,
          price: `${Math.round(Number(last.amount) * times * 100) / 100}`,
          currency: last.currency,
          tradeDate: executedAt.slice(0, 10),
          executedAt,
        },
      });
      const result = added.data?.result;
      if (result?.__typename !== 'Trade') return result?.message ?? errorText(added.error);
    }
    await onStaged(SHARES);
    return null;
  }

  async function press() {
    setBusy(true);
    setFailure(await stage());
    setBusy(false);
  }

  const button = (
    <BusyButton busy={busy} onClick={() => void press()}>
      Stage a loss
    </BusyButton>
  );
  return (
    <Notice kind={failure ? 'failure' : 'info'} title="See the coach speak up" action={button}>
      <Text size="sm">
        {failure ??
          'The demo trader buys in haste after a loss. This adds a made-up loss to their journal, and fills in the next buy.'}
      </Text>
    </Notice>
  );
}
