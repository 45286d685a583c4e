import '@mantine/spotlight/styles.css';
import { Loader } from '@mantine/core';
import { Spotlight, spotlight, type SpotlightActionData } from '@mantine/spotlight';
import {
  IconArrowsExchange,
  IconChartCandle,
  IconChartLine,
  IconHistory,
  IconScale,
  IconSearch,
} from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import { useEffect, useState, type KeyboardEvent } from 'react';
import { useMay, useMayOpen } from '../api/access.tsx';
import { errorText } from '../api/error-text.ts';
import { usePaletteRunsQuery } from '../api/generated.ts';
import { useIncognito } from '../api/incognito.ts';
import { useInstrumentSearch } from '../api/instrument-search.ts';
import { formatDay, formatInstant } from '../finance/dates.ts';
import { RUN_KINDS, RUN_STATUSES } from '../finance/vocabulary.ts';
import { PAGES } from './portals.ts';

const RUNS_SEARCHED = 50;
const SHOWN_OF_EACH = 4;

/** Spotlight selects its first action as a key is typed, which is before a search has answered. */
function takeFirstOnEnter({ key, currentTarget }: KeyboardEvent) {
  const dialog = currentTarget.closest('[role=dialog]');
  if (key !== 'Enter' || dialog?.querySelector('[data-selected]')) return;
  dialog?.querySelector<HTMLElement>('[data-action]')?.click();
}

/** Opens each time that `requests` rises. It stays mounted, so that closing it returns the focus. */
export default function Palette({ requests }: { requests: number }) {
  const navigate = useNavigate();
  const mayOpen = useMayOpen();
  const mayResearch = useMay('RESEARCH');
  const mayTrade = useMay('TRADE');
  const [query, setQuery] = useState('');
  // A symbol found here leads to an address that names it, so none is sought while incognito.
  const incognito = useIncognito();
  const { matches, searching, error } = useInstrumentSearch(incognito ? '' : query);
  const [{ data }, readRuns] = usePaletteRunsQuery({
    variables: { first: RUNS_SEARCHED },
    pause: true,
  });
  useEffect(() => {
    if (requests === 0) return;
    spotlight.open();
    readRuns({ requestPolicy: 'network-only' });
  }, [requests, readRuns]);
  // Spotlight would stay open through a change of profile, which mounts this anew.
  useEffect(() => () => spotlight.close(), []);
  useEffect(() => {
    if (!incognito) return undefined;
    // What was typed on an incognito page must not be searched for on the next.
    return () => {
      spotlight.close();
      setQuery('');
    };
  }, [incognito]);

  const fits = ({ label }: SpotlightActionData) =>
    label?.toLowerCase().includes(query.trim().toLowerCase());
  const pages = PAGES.filter(({ to }) => mayOpen(to)).map(({ to, label, icon: Icon }) => ({
    id: label,
    label,
    leftSection: <Icon size={18} aria-hidden />,
    onClick: () => void navigate({ to }),
  }));
  const symbols = matches.slice(0, SHOWN_OF_EACH).flatMap(({ symbol, name, tradable }) => [
    {
      id: `open ${symbol}`,
      label: symbol,
      description: name,
      leftSection: <IconChartLine size={18} aria-hidden />,
      onClick: () => void navigate({ to: '/symbols/$symbol', params: { symbol } }),
    },
    ...(mayResearch
      ? [
          {
            id: `analyze ${symbol}`,
            label: `Analyze ${symbol}`,
            description: name,
            leftSection: <IconScale size={18} aria-hidden />,
            onClick: () => void navigate({ to: '/analyze', search: { symbols: symbol } }),
          },
          {
            id: `explain ${symbol}`,
            label: `Explain a move in ${symbol}`,
            description: name,
            leftSection: <IconChartCandle size={18} aria-hidden />,
            onClick: () => void navigate({ to: '/explain', search: { symbol } }),
          },
        ]
      : []),
    ...(mayTrade && tradable
      ? [
          {
            id: `trade ${symbol}`,
            label: `Trade ${symbol}`,
            description: name,
            leftSection: <IconArrowsExchange size={18} aria-hidden />,
            onClick: () => void navigate({ to: '/terminal', search: { symbol } }),
          },
        ]
      : []),
  ]);
  const runs = (data?.runs.nodes ?? []).map((run) => ({
    id: run.id,
    label: `${RUN_KINDS[run.kind]}: ${run.symbols.join(', ')}`,
    description: `${run.date ? formatDay(run.date) : formatInstant(run.asOf)} · ${RUN_STATUSES[run.status].label}`,
    leftSection: <IconHistory size={18} aria-hidden />,
    onClick: () => void navigate({ to: '/runs/$id', params: { id: run.id } }),
  }));
  const groups = [
    { group: 'Pages', actions: pages.filter(fits) },
    { group: 'Symbols', actions: symbols },
    // A run that showed before the symbols would be selected, and stay so beneath them.
    { group: 'Runs', actions: searching ? [] : runs.filter(fits).slice(0, SHOWN_OF_EACH) },
  ].filter(({ actions }) => actions.length > 0);
  const unmatched = incognito
    ? 'No run or page matches. Symbols are not searched from an incognito page.'
    : 'No symbol, run or page matches.';
  const unanswered = error ? errorText(error) : unmatched;

  return (
    <Spotlight
      actions={groups}
      filter={(_query, actions) => actions}
      query={query}
      onQueryChange={setQuery}
      // Its own clearing waits for the fade, which a quick reopening cuts short.
      onSpotlightOpen={() => setQuery('')}
      shortcut={null}
      scrollable
      styles={{ actionDescription: { opacity: 1 } }}
      maxHeight={440}
      attributes={{ content: { 'aria-label': 'Search' } }}
      nothingFound={searching ? 'Searching…' : unanswered}
      searchProps={{
        onKeyDown: takeFirstOnEnter,
        'aria-label': 'Search symbols, runs and pages',
        placeholder: 'Search symbols, runs and pages',
        leftSection: <IconSearch size={18} aria-hidden />,
        rightSection: searching && <Loader size="xs" />,
      }}
    />
  );
}
