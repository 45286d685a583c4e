import {
  Button,
  Group,
  Input,
  Radio,
  SegmentedControl,
  SimpleGrid,
  Stack,
  Switch,
  Text,
  TextInput,
} from '@mantine/core';
import { clamp } from '@mantine/hooks';
import { useSearch } from '@tanstack/react-router';
import { useDesk, type Desk } from '../../api/desk.ts';
import { useAnalysisStartMutation } from '../../api/generated.ts';
import { useIncognitoScreen } from '../../api/incognito.ts';
import { formatInstant } from '../../finance/dates.ts';
import { useStartRun } from '../../finance/use-start-run.ts';
import { DEPTHS, OUTLOOKS } from '../../finance/vocabulary.ts';
import { choicesOf } from '../../ui/filter-control.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useSetSearch } from '../../ui/url-state.ts';
import { DecisionSteps } from './decision-steps.tsx';
import { AnalysisEstimate } from './estimate.tsx';
import { FreshOption } from './fresh-option.tsx';
import classes from './start.module.css';
import { MAX_SYMBOLS, SymbolsField } from './symbols-field.tsx';
import { distinct, useSymbolEntry } from './use-symbol-entry.ts';
import { isOn, useUrlForm } from '../../ui/use-url-form.ts';

function teamOf({ analysts, debate, judge }: Desk['depthPlans'][number]): string {
  const team = `${analysts.length} analysts`;
  if (judge) return `${team}, a debate and a judge`;
  return debate ? `${team} and a debate` : `${team}, no debate`;
}

export function AnalyzeForm() {
  const { engine, practice, now, defaultDepth, defaultOutlook, depthPlans } = useDesk();
  const [form, edit] = useUrlForm(useSearch({ from: '/analyze' }), useSetSearch());
  const { depth = defaultDepth, outlook = defaultOutlook } = form;
  const incognito = isOn(form.incognito);
  const fresh = isOn(form.fresh);
  const asOf = form.asOf && `${form.asOf}:00Z`;
  const entry = useSymbolEntry(form.symbols, incognito, (symbols) => edit({ symbols }));
  const symbols = distinct([...entry.symbols, entry.typed]);
  const [, analysisStart] = useAnalysisStartMutation();
  const { start, starting, refuse, dismiss, problemAt } = useStartRun();
  useIncognitoScreen(incognito);

  function submit() {
    const input = { symbols, depth, outlook, asOf, fresh, incognito };
    if (symbols.length === 0) refuse({ field: 'symbol', message: 'Give at least one symbol.' });
    else void start(() => analysisStart({ input }));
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
            <Switch
              label="Incognito"
              description="When on, Candor stores nothing, reads none of your trades, and drops the run when you leave its page. Your model and market providers still see the symbols. Switch it on before you type them."
              checked={incognito}
              onChange={({ currentTarget }) =>
                edit({ incognito: currentTarget.checked ? 'true' : undefined })
              }
            />
            <SymbolsField
              // A search that is still waiting for a pause in the typing must not outlive incognito.
              key={String(incognito)}
              entry={entry}
              incognito={incognito}
              error={problemAt('symbol')}
              onRemove={dismiss}
              onTooMany={(message) => refuse({ field: 'symbol', message })}
            />
            <Radio.Group label="Depth" value={depth} onChange={(value) => edit({ depth: value })}>
              <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="xs" mt={6}>
                {depthPlans.map((choice) => (
                  <Radio.Card key={choice.depth} value={choice.depth} className={classes.choice}>
                    <Text span size="sm" fw={650}>
                      {DEPTHS[choice.depth]}
                    </Text>
                    <Text span size="xs" c="dimmed">
                      {teamOf(choice)}
                    </Text>
                    {engine === 'MODEL' && (
                      <Text span size="xs" c="dimmed">
                        Up to {choice.modelCalls} model calls a symbol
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
                data={choicesOf(OUTLOOKS)}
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
              max={`${practice ? now.slice(0, 10) : '9999-12-31'}T23:59`}
              value={form.asOf ?? ''}
              onChange={({ currentTarget }) => edit({ asOf: currentTarget.value || undefined })}
              error={problemAt('time')}
            />
            {engine === 'MODEL' && !incognito && (
              <FreshOption checked={fresh} onChange={(value) => edit({ fresh: value })} />
            )}
            {engine === 'MODEL' && (
              <AnalysisEstimate depth={depth} symbolCount={clamp(symbols.length, 1, MAX_SYMBOLS)} />
            )}
            {problemAt(null) && (
              <Notice kind="failure" title="The run did not start">
                {problemAt(null)}
              </Notice>
            )}
            <Group gap="xs">
              <Button type="submit" size="md" flex="4 1 12rem" loading={starting}>
                {incognito ? 'Analyze incognito' : 'Analyze'}
              </Button>
              {/* Unlike the Discover tab, it takes the form's choices along. */}
              <LinkButton
                variant="default"
                size="md"
                flex="1 1 auto"
                to="/discover"
                search={{ depth, outlook, incognito: form.incognito }}
              >
                I am feeling lucky
              </LinkButton>
            </Group>
          </Stack>
        </form>
      </Panel>
      <DecisionSteps depth={depth} />
    </div>
  );
}
