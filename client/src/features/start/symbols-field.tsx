import { TagsInput } from '@mantine/core';
import { useSymbolOptions } from '../../finance/symbol-options.tsx';
import type { SymbolEntry } from './use-symbol-entry.ts';

export const MAX_SYMBOLS = 5;

interface Props {
  entry: SymbolEntry;
  incognito: boolean;
  error: string | undefined;
  onRemove: () => void;
  onTooMany: (message: string) => void;
}

export function SymbolsField({ entry, incognito, error, onRemove, onTooMany }: Props) {
  const { options, symbolFor } = useSymbolOptions(entry.typed, incognito);
  return (
    <TagsInput
      {...options}
      label="Symbols (one to five)"
      value={entry.symbols}
      onChange={(symbols) => entry.setSymbols(symbols.map(symbolFor))}
      onRemove={onRemove}
      searchValue={entry.typed}
      onSearchChange={entry.setTyped}
      acceptValueOnBlur={false}
      maxTags={MAX_SYMBOLS}
      onMaxTags={() => onTooMany('A run takes five symbols at most.')}
      error={error}
    />
  );
}
