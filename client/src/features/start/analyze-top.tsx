import { Button, Group, Stack, Text } from '@mantine/core';
import { useSearch } from '@tanstack/react-router';
import { useDesk } from '../../api/desk.ts';
import { useAnalysisStartMutation, type Outlook } from '../../api/generated.ts';
import { useIncognitoScreen } from '../../api/incognito.ts';
import { useStartRun } from '../../finance/use-start-run.ts';
import { DEPTHS } from '../../finance/vocabulary.ts';
import { LinkButton } from '../../ui/link-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { listParameter } from '../../ui/url-state.ts';
import { AnalysisEstimate } from './estimate.tsx';
import { MAX_SYMBOLS } from './symbols-field.tsx';
import { isOn } from '../../ui/use-url-form.ts';

/** Starts one run on the first of the `ranked` symbols. */
export function AnalyzeTop({ ranked, outlook }: { ranked: string[]; outlook: Outlook }) {
  const { engine, defaultDepth } = useDesk();
  const search = useSearch({ from: '/discover' });
  const { depth = defaultDepth } = search;
  const incognito = isOn(search.incognito);
  const symbols = ranked.slice(0, MAX_SYMBOLS);
  const [, analysisStart] = useAnalysisStartMutation();
  const { start, starting, problem } = useStartRun();
  useIncognitoScreen(incognito);
  const input = { symbols, depth, outlook, incognito };
  return (
    <Stack gap="xs">
      <Group gap="xs">
        <Button loading={starting} onClick={() => void start(() => analysisStart({ input }))}>
          Analyze {symbols.length === 1 ? symbols[0] : `the top ${symbols.length}`}
          {incognito && ' incognito'}
        </Button>
        <LinkButton
          variant="default"
          to="/analyze"
          search={{ symbols: listParameter(symbols), depth, outlook, incognito: search.incognito }}
        >
          Adjust first
        </LinkButton>
        <Text size="sm" c="dimmed">
          One run at {DEPTHS[depth]} depth. It places no order.
        </Text>
      </Group>
      {engine === 'MODEL' && <AnalysisEstimate depth={depth} symbolCount={symbols.length} />}
      {problem && (
        <Notice kind="failure" title="The run did not start">
          {problem.message}
        </Notice>
      )}
    </Stack>
  );
}
