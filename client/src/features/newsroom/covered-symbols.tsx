import { CloseButton, Group, Stack, Text, TextInput } from '@mantine/core';
import { useRef, useState } from 'react';
import { Needs } from '../../api/access.tsx';
import { useCoverageRemoveMutation, type CoverageQuery } from '../../api/generated.ts';
import { refusalIn } from '../../api/refusal.ts';
import { quantityText } from '../../finance/numbers.tsx';
import { SymbolLink } from '../../finance/symbol-link.tsx';
import { counted } from '../../finance/vocabulary.ts';
import { announce } from '../../ui/announcer.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import classes from './newsroom.module.css';

/** Each is two stops for the Tab key, so a longer list is searched. */
const SHOWN = 30;

export function CoveredSymbols({ instruments, limit }: CoverageQuery['coverage']) {
  const [search, setSearch] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const [, coverageRemove] = useCoverageRemoveMutation();
  const count = useRef<HTMLParagraphElement>(null);
  const searchable = instruments.length > SHOWN || search !== '';
  const matches = instruments.filter(({ symbol, name }) =>
    `${symbol} ${name}`.toLowerCase().includes(search.trim().toLowerCase()),
  );

  async function remove(symbols: string[]): Promise<string | null> {
    const refusal = refusalIn(await coverageRemove({ symbols }));
    if (refusal !== null) return refusal;
    announce(
      `Removed ${symbols.length === 1 ? symbols.join('') : counted(symbols.length, 'symbol')}`,
    );
    return null;
  }

  function removeOne(symbol: string) {
    // The button is about to go, and would take the focus with it.
    count.current?.focus();
    void remove([symbol]).then(setProblem);
  }

  return (
    <Stack gap="xs">
      <Group justify="space-between" gap="xs">
        <Text size="sm" c="dimmed" ref={count} tabIndex={-1}>
          {quantityText(instruments.length)} covered, of at most {quantityText(limit)}
        </Text>
        {matches.length > 1 && (
          <Needs scope="NEWSROOM">
            <ConfirmButton
              label={search === '' ? 'Remove all' : `Remove these ${matches.length}`}
              question={`Remove ${counted(matches.length, 'symbol')} from the coverage list?`}
              confirm="Remove"
              onConfirm={() => remove(matches.map(({ symbol }) => symbol))}
            >
              Their moves and drafts stay. Scans still cover any that a trader watches or holds.
            </ConfirmButton>
          </Needs>
        )}
      </Group>
      {searchable && (
        <TextInput
          type="search"
          aria-label="Find a covered symbol"
          placeholder="Find by symbol or name"
          value={search}
          onChange={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      )}
      {problem && <Notice kind="failure">{problem}</Notice>}
      {matches.length > 0 && (
        <ul className={classes.symbols} aria-label="Covered symbols">
          {matches.slice(0, SHOWN).map(({ symbol, name }) => (
            <li key={symbol} title={name}>
              <SymbolLink symbol={symbol} />
              <Needs scope="NEWSROOM">
                <CloseButton
                  size={24}
                  iconSize={14}
                  aria-label={`Remove ${symbol}`}
                  onClick={() => removeOne(symbol)}
                />
              </Needs>
            </li>
          ))}
        </ul>
      )}
      {searchable && (
        <Text size="xs" c="dimmed">
          {matches.length === 0 && 'None matches.'}
          {matches.length > SHOWN && `And ${matches.length - SHOWN} more. Search to find them.`}
        </Text>
      )}
    </Stack>
  );
}
