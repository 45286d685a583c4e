import { Text } from '@mantine/core';
import { useState } from 'react';
import { useClient } from 'urql';
import { errorText } from '../../api/error-text.ts';
import {
  StagingBarsDocument,
  StagingPriceDocument,
  useStageTradeMutation,
  useTradeUpdateMutation,
  type StagingBarsQuery,
  type StagingPriceQuery,
} from '../../api/generated.ts';
import { refusalIn } from '../../api/refusal.ts';
import { UNCACHED } from '../../api/uncached.ts';
import { BusyButton } from '../../ui/busy-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { stagedTrades } from './staged-trades.ts';

const ACCOUNT = 'Staged losses';
const SHARES = '10';
/** Longer than any closure of the market. */
const LOOK_BACK_MS = 7 * 86_400_000;

interface Props {
  symbol: string;
  onStaged: (shares: string) => Promise<void>;
}

/** Lets the demo trader meet a warning whatever the market is doing. */
export function StagedLoss({ symbol, onStaged }: Props) {
  const client = useClient();
  const [, add] = useStageTradeMutation();
  const [, update] = useTradeUpdateMutation();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);

  /** Gives why it failed, or null. */
  async function stage(): Promise<string | null> {
    const { data, error } = await client
      .query<StagingPriceQuery>(StagingPriceDocument, { symbol }, UNCACHED)
      .toPromise();
    const last = data?.instrument?.quote?.price;
    if (!data || !last) return error ? errorText(error) : `${symbol} has no price.`;
    const now = Date.parse(data.desk.now);
    const [from, to] = [now - LOOK_BACK_MS, now].map((at) =>
      new Date(at).toISOString().slice(0, 10),
    );
    const week = await client
      .query<StagingBarsQuery>(StagingBarsDocument, { symbol, from, to }, UNCACHED)
      .toPromise();
    if (week.error) return errorText(week.error);
    const high = week.data?.instrument?.prices.bars.at(-1)?.high;
    for (const trade of stagedTrades(now, Number(last.amount), high)) {
      const added = await add({
        input: { ...trade, account: ACCOUNT, symbol, quantity: SHARES, currency: last.currency },
      });
      const result = added.data?.result;
      if (result?.__typename !== 'Trade') return result?.message ?? errorText(added.error);
      if (!result.emotionalTag) continue;
      // On a day of sharp moves any price is tagged, and a made-up trade is evidence of no habit.
      const refusal = refusalIn(await update({ input: { id: result.id, emotionalTag: null } }));
      if (refusal !== null) return refusal;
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
