import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { symbolIn } from '../../domain/market/symbols.ts';
import { untilChanged } from './parsed-files.ts';

/** A subfolder's files by the symbol in their name, so that `brk.b.CSV` serves BRK-B. */
export type SymbolFiles = Map<string, string>;

/** Gives null while the subfolder does not exist. */
export function symbolFiles(
  directory: string,
  subfolder: string,
  extension: string,
): () => Promise<SymbolFiles | null> {
  const read = untilChanged<SymbolFiles>(directory);
  return () =>
    read(subfolder, '', async (fullPath) => {
      const files: SymbolFiles = new Map();
      for (const entry of (await readdir(fullPath)).toSorted()) {
        const { name, ext } = path.parse(entry);
        const symbol = ext.toLowerCase() === extension ? symbolIn(name) : null;
        if (symbol === null || (files.has(symbol) && name !== symbol)) continue;
        files.set(symbol, `${subfolder}/${entry}`);
      }
      return files;
    });
}

/** An index's file may drop the caret. */
export function fileOf(files: SymbolFiles | null, symbol: string): string | undefined {
  return files?.get(symbol) ?? files?.get(symbol.replace(/^\^/, ''));
}
