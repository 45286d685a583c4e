import { Group, Loader, Text, type OptionsFilter } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { useDesk } from '../api/desk.ts';
import { useInstrumentSearch } from '../api/instrument-search.ts';
import { SimulatedTag } from './labels.tsx';

/** The server has already matched by name, which a filter on the symbol would undo. */
const keepAll: OptionsFilter = ({ options }) => options;

/** The props that make a Mantine combobox search for instruments. What is typed works without them. */
export function useSymbolOptions(text: string, incognito = false) {
  const { matches, searching, error } = useInstrumentSearch(text, incognito);
  const example = useDesk().marketSource === null ? 'ACME.DEMO' : 'NVDA, Apple or ACME.DEMO';
  /** A name stands for the symbol that the search has found for it. */
  function symbolFor(typed: string): string {
    const wanted = typed.trim().toUpperCase();
    if (wanted !== text.trim().toUpperCase() || matches.some(({ symbol }) => symbol === wanted))
      return typed;
    const [best] = matches;
    return best && `${best.name.toUpperCase().replace(',', '')} `.startsWith(`${wanted} `)
      ? best.symbol
      : typed;
  }
  const options = {
    data: [...new Set(matches.map(({ symbol }) => symbol))],
    filter: keepAll,
    autoComplete: 'off',
    spellCheck: false,
    description: error
      ? 'Search is unavailable, but a symbol typed in full still works.'
      : `A symbol or a name, such as ${example}.`,
    leftSection: searching ? <Loader size={16} /> : <IconSearch size={16} aria-hidden />,
    renderOption({ option }: { option: { value: string } }) {
      const match = matches.find(({ symbol }) => symbol === option.value);
      return (
        <Group gap="xs" wrap="nowrap" w="100%">
          <Text size="sm" fw={620} flex="none">
            {option.value}
          </Text>
          <Text size="sm" c="dimmed" truncate flex={1}>
            {match?.name}
          </Text>
          <Text size="xs" c="dimmed">
            {!match?.simulated && match?.exchange}
          </Text>
          <SimulatedTag simulated={match?.simulated ?? false} />
        </Group>
      );
    },
  };
  return { options, symbolFor };
}
