import { Button, Group, Input } from '@mantine/core';
import { useState } from 'react';
import { errorText } from '../../api/error-text.ts';
import { useTradesSymbolSetMutation } from '../../api/generated.ts';
import { counted } from '../../finance/vocabulary.ts';
import { announce } from '../../ui/announcer.tsx';

interface Props {
  isin: string;
  currency: string;
  label: string;
}

/** Names the symbol of every trade of an ISIN in one currency. */
export function SymbolForm({ isin, currency, label }: Props) {
  const [{ fetching }, setSymbol] = useTradesSymbolSetMutation();
  const [symbol, setTyped] = useState('');
  const [problem, setProblem] = useState<string | null>(null);

  async function save() {
    const { data, error } = await setSymbol({ input: { isin, currency, symbol } });
    const result = data?.result;
    if (result?.__typename === 'TradesSymbolChange') {
      setProblem(null);
      return announce(
        `${result.symbol} is now the symbol of ${counted(result.tradeCount, 'trade')}`,
      );
    }
    const message = result?.message ?? errorText(error);
    setProblem(message);
    announce(message);
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!fetching) void save();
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
          <Button type="submit" variant="default" size="xs" flex="none" aria-disabled={fetching}>
            {fetching ? 'Saving…' : 'Set the symbol'}
          </Button>
        </Group>
      </Input.Wrapper>
    </form>
  );
}
