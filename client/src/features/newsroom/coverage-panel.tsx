import { Group, Stack, Text, Textarea } from '@mantine/core';
import { useState } from 'react';
import { Needs } from '../../api/access.tsx';
import { useFeedRevision } from '../../api/feed.tsx';
import {
  useCoverageAddMutation,
  useCoverageQuery,
  useScanExampleQuery,
  type CoverageQuery,
} from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { counted } from '../../finance/vocabulary.ts';
import { announce } from '../../ui/announcer.tsx';
import { BusyButton } from '../../ui/busy-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { CoveredSymbols } from './covered-symbols.tsx';
import { SymbolReasons } from './symbol-reasons.tsx';

interface Outcome {
  summary: string;
  refused: { symbol: string; message: string }[];
}

/** From a column of a spreadsheet, a line of CSV or a sentence. */
const symbolsIn = (text: string) => [...new Set(text.split(/[\s,;"']+/).filter(Boolean))];

function Coverage({ coverage: { instruments, limit } }: CoverageQuery) {
  const [text, setText] = useState('');
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [, coverageAdd] = useCoverageAddMutation();
  const [{ data: example }] = useScanExampleQuery({ pause: instruments.length > 0 });
  const { attempt, busy, problem, refuse } = useAttempt();
  const demo = instruments.length === 0 ? example?.scanExample?.symbols : undefined;

  async function add(symbols: string[]): Promise<Outcome | null> {
    setOutcome(null);
    if (symbols.length === 0) return refuse('Type or paste at least one symbol.');
    const result = await attempt(() => coverageAdd({ symbols }));
    if (result?.__typename !== 'CoverageAddition') return null;
    const { added, refused } = result;
    const known = symbols.length - added.length - refused.length;
    const summary = `Added ${counted(added.length, 'symbol')}.${known > 0 ? ` Already covered: ${known}.` : ''}`;
    setOutcome({ summary, refused });
    announce(refused.length > 0 ? `${summary} Not added: ${refused.length}.` : summary);
    return { summary, refused };
  }

  // What was refused stays in the field, to be corrected.
  async function addTyped() {
    const left = (await add(symbolsIn(text)))?.refused.map(({ symbol }) => symbol);
    if (left) setText((now) => (now === text ? left.join(' ') : now));
  }

  return (
    <Stack gap="sm">
      <Needs scope="NEWSROOM">
        <Textarea
          label="Symbols to add"
          description="Paste as many as you like, with spaces, commas or new lines between them."
          rows={2}
          value={text}
          error={problem}
          onChange={({ currentTarget }) => setText(currentTarget.value)}
        />
        <Group gap="xs">
          <BusyButton size="sm" busy={busy} onClick={() => void addTyped()}>
            Add
          </BusyButton>
          {demo && (
            <BusyButton size="sm" busy={busy} onClick={() => void add(demo)}>
              Add the demo companies
            </BusyButton>
          )}
          <Text size="sm" c="dimmed">
            {busy ? 'Looking them up…' : outcome?.summary}
          </Text>
        </Group>
      </Needs>
      {outcome && outcome.refused.length > 0 && (
        <Notice kind="warning" title="Not added">
          <SymbolReasons items={outcome.refused} />
        </Notice>
      )}
      <CoveredSymbols instruments={instruments} limit={limit} />
    </Stack>
  );
}

export function CoveragePanel() {
  const query = useRefresh(useCoverageQuery(), useFeedRevision('NEWSROOM'));
  return (
    <Panel title="Coverage list" hint="Scanned whether or not a trader follows them.">
      <Loaded query={query} what="the coverage list" height={280}>
        {(data) => <Coverage {...data} />}
      </Loaded>
    </Panel>
  );
}
