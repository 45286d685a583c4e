import { Button, Group, Input } from '@mantine/core';
import { useState } from 'react';
import { useTradesSymbolSetMutation } from '../../api/generated.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { counted } from '../../finance/vocabulary.ts';
import { announce } from '../../ui/announcer.tsx';

interface Props {
  isin: string;
  currency: string;
  label: string;
}

/** Names the symbol of every trade of an ISIN in one currency. */
export function SymbolForm({ isin, currency, label }: Props) {
  const [, setSymbol] = useTradesSymbolSetMutation();
  const { attempt, busy, problem } = useAttempt();
  const [symbol, setTyped] = useState('');

  async function save() {
    const result = await attempt(() => setSymbol({ input: { isin, currency, symbol } }));
    if (result?.__typename === 'TradesSymbolChange')
      announce(`${result.symbol} is now the symbol of ${counted(result.tradeCount, 'trade')}`);
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      <Input.Wrapper size="xs" label={label} error={problem}>
        <Group gap="xs" wrap="nowrap" my={4}>
          <Input
            size="xs"
            placeholder="Such as SAP.DE"
            autoComplete="off"
            value={symbol}
            error={problem !== null}
            onChange={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <Button type="submit" variant="default" size="xs" flex="none" aria-disabled={busy}>
            {busy ? 'Saving…' : 'Set the symbol'}
          </Button>
        </Group>
      </Input.Wrapper>
    </form>
  );
}
