import { Button, Stack, TagsInput } from '@mantine/core';
import { useState } from 'react';
import { useBacktestChoicesQuery } from '../../api/generated.ts';
import { useSymbolOptions } from '../../finance/symbol-options.tsx';
import { listParameter } from '../../ui/url-state.ts';
import type { BacktestFormState } from './use-backtest-form.ts';

export function SymbolsField({ form: { values, edit } }: { form: BacktestFormState }) {
  const [typed, setTyped] = useState('');
  const { options, symbolFor } = useSymbolOptions(typed);
  const [{ data }] = useBacktestChoicesQuery();
  const choose = (symbols: string[]) =>
    edit({
      symbols: listParameter([...new Set(symbols.map((text) => text.trim().toUpperCase()))]),
    });
  return (
    <Stack gap={6}>
      <TagsInput
        {...options}
        label="Symbols (up to 100)"
        description={`${options.description} A list with commas can be pasted.`}
        value={values.symbols}
        onChange={(symbols) => choose(symbols.map(symbolFor))}
        searchValue={typed}
        onSearchChange={setTyped}
        splitChars={[',', '\n']}
      />
      {data && values.symbols.length === 0 && (
        <Button
          variant="default"
          size="compact-xs"
          mr="auto"
          onClick={() => choose(data.demoSymbols)}
        >
          Take the demo market’s companies
        </Button>
      )}
    </Stack>
  );
}
