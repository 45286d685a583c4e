import { useEffect, useState } from 'react';
import { listIn, listParameter } from '../../ui/url-state.ts';

export const distinct = (typed: string[]) => [
  ...new Set(typed.map((text) => text.trim().toUpperCase()).filter(Boolean)),
];

export type SymbolEntry = ReturnType<typeof useSymbolEntry>;

/**
 * The symbols of a form, with the one being typed. They live in the URL, but in memory alone while
 * incognito. The end of incognito forgets them, so that they cannot slip into a normal run.
 */
export function useSymbolEntry(
  inUrl: string | undefined,
  incognito: boolean,
  writeUrl: (symbols: string | undefined) => void,
) {
  const [hidden, setHidden] = useState<{ symbols: string | undefined } | null>(null);
  const [typed, setTyped] = useState('');
  if (incognito && !hidden) setHidden({ symbols: inUrl });
  if (!incognito && hidden) {
    setHidden(null);
    setTyped('');
  }
  useEffect(() => {
    if (incognito && inUrl !== undefined) writeUrl(undefined);
  }, [incognito, inUrl, writeUrl]);

  function setSymbols(chosen: string[]) {
    const symbols = listParameter(distinct(chosen));
    if (incognito) setHidden({ symbols });
    else writeUrl(symbols);
  }

  return { symbols: listIn(hidden ? hidden.symbols : inUrl), setSymbols, typed, setTyped };
}
