import { Autocomplete } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { useSymbolOptions } from '../../finance/symbol-options.tsx';

export function SymbolSearch() {
  const navigate = useNavigate({ from: '/terminal' });
  const [typed, setTyped] = useState('');
  const { options, symbolFor } = useSymbolOptions(typed);

  function open(text: string) {
    const symbol = symbolFor(text).trim().toUpperCase();
    if (symbol) void navigate({ search: ({ range }) => ({ symbol, range }) });
    // A pick from the list also writes itself into the field, just after this.
    queueMicrotask(() => setTyped(''));
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        open(typed);
      }}
    >
      <Autocomplete
        {...options}
        inputWrapperOrder={['input', 'description']}
        aria-label="Find a symbol"
        placeholder="Find a symbol"
        w="min(26rem, 100vw - 2rem)"
        value={typed}
        onChange={setTyped}
        onOptionSubmit={open}
      />
    </form>
  );
}
