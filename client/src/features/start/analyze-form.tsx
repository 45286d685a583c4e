import {
  Button,
  Input,
  Radio,
  SegmentedControl,
  SimpleGrid,
  Stack,
  TagsInput,
  Text,
  TextInput,
} from '@mantine/core';
import { useSearch } from '@tanstack/react-router';
import { useState } from 'react';
import { useDesk } from '../../api/desk.ts';
import { useAnalysisStartMutation } from '../../api/generated.ts';
import { formatInstant } from '../../finance/dates.ts';
import { DEPTHS, OUTLOOKS } from '../../finance/vocabulary.ts';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { listIn, listParameter, useSetSearch } from '../../ui/url-state.ts';
import { DecisionSteps } from './decision-steps.tsx';
import classes from './start.module.css';
import { useSymbolOptions } from './symbol-options.tsx';
import { useStart } from './use-start.ts';
import { useUrlForm } from './use-url-form.ts';

const MAX_SYMBOLS = 5;
const TOO_MANY = 'A run takes five symbols at most.';

const DEPTH_CHOICES = [
  { depth: 'FAST', team: 'Chart and news', calls: '3' },
  { depth: 'PRO', team: 'Four analysts and a debate', calls: '7' },
  { depth: 'MAX', team: 'Six analysts, a debate and a judge', calls: 'Up to 10' },
] as const;

const OUTLOOK_CHOICES = (['DAY', 'WEEK', 'MONTH'] as const).map((value) => ({
  value,
  label: OUTLOOKS[value],
}));

const distinct = (typed: string[]) => [
  ...new Set(typed.map((text) => text.trim().toUpperCase()).filter(Boolean)),
];

export function AnalyzeForm() {
  const { engine } = useDesk();
  const [form, edit] = useUrlForm(useSearch({ from: '/analyze' }), useSetSearch());
  const { depth = 'PRO', outlook = 'WEEK' } = form;
  const asOf = form.asOf && `${form.asOf}:00Z`;
  const [typed, setTyped] = useState('');
  const options = useSymbolOptions(typed);
  const [, analysisStart] = useAnalysisStartMutation();
  const { start, starting, refuse, dismiss, problemAt } = useStart();

  function submit() {
    const symbols = distinct([...listIn(form.symbols), typed]);
    if (symbols.length === 0) refuse({ field: 'symbol', message: 'Give at least one symbol.' });
    else void start(() => analysisStart({ input: { symbols, depth, outlook, asOf } }));
  }

  return (
    <div className={classes.columns}>
      <Panel title="What to decide on" untitled>
        <form
          onChange={dismiss}
          onSubmit={(event) => {
            event.preventDefault();
            submit();
          }}
        >
          <Stack gap="lg">
            <TagsInput
              {...options}
              label="Symbols (one to five)"
              value={listIn(form.symbols)}
              onChange={(symbols) => edit({ symbols: listParameter(distinct(symbols)) })}
              onRemove={dismiss}
              searchValue={typed}
              onSearchChange={setTyped}
              acceptValueOnBlur={false}
              maxTags={MAX_SYMBOLS}
              onMaxTags={() => refuse({ field: 'symbol', message: TOO_MANY })}
              error={problemAt('symbol')}
            />
            <Radio.Group label="Depth" value={depth} onChange={(value) => edit({ depth: value })}>
              <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="xs" mt={6}>
                {DEPTH_CHOICES.map((choice) => (
                  <Radio.Card key={choice.depth} value={choice.depth} className={classes.choice}>
                    <Text span size="sm" fw={650}>
                      {DEPTHS[choice.depth]}
                    </Text>
                    <Text span size="xs" c="dimmed">
                      {choice.team}
                    </Text>
                    {engine === 'MODEL' && (
                      <Text span size="xs" c="dimmed">
                        {choice.calls} model calls a symbol
                      </Text>
                    )}
                  </Radio.Card>
                ))}
              </SimpleGrid>
            </Radio.Group>
            <Input.Wrapper
              label="Outlook"
              labelElement="div"
              description="How far ahead the forecast, the stop and the target look."
            >
              <SegmentedControl
                mt={6}
                fullWidth
                aria-label="Outlook"
                data={OUTLOOK_CHOICES}
                value={outlook}
                onChange={(value) => edit({ outlook: value })}
              />
            </Input.Wrapper>
            <TextInput
              type="datetime-local"
              label="Replay as of, in UTC (optional)"
              description={
                asOf
                  ? `That is ${formatInstant(asOf)} where you are. Nothing later is seen.`
                  : 'Leave it empty to decide now. A past time hides all that came after it.'
              }
              max="9999-12-31T23:59"
              value={form.asOf ?? ''}
              onChange={({ currentTarget }) => edit({ asOf: currentTarget.value || undefined })}
              error={problemAt('time')}
            />
            {problemAt(null) && (
              <Notice kind="failure" title="The run did not start">
                {problemAt(null)}
              </Notice>
            )}
            <Button type="submit" size="md" loading={starting}>
              Analyze
            </Button>
          </Stack>
        </form>
      </Panel>
      <DecisionSteps depth={depth} />
    </div>
  );
}
