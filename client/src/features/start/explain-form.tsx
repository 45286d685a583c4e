import { Autocomplete, Button, Checkbox, Group, Stack, TextInput } from '@mantine/core';
import { useSearch } from '@tanstack/react-router';
import { useState } from 'react';
import { useDesk } from '../../api/desk.ts';
import { useMoveExplainMutation, usePersonasQuery } from '../../api/generated.ts';
import { useStartRun } from '../../finance/use-start-run.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { listIn, useSetSearch } from '../../ui/url-state.ts';
import { MoveEstimate } from './estimate.tsx';
import { FreshOption } from './fresh-option.tsx';
import classes from './start.module.css';
import { useSymbolOptions } from '../../finance/symbol-options.tsx';
import { UnusualDays } from './unusual-days.tsx';
import { isOn, useUrlForm } from '../../ui/use-url-form.ts';

export function ExplainForm() {
  const { engine, practice, now } = useDesk();
  const [form, edit] = useUrlForm(useSearch({ from: '/explain' }), useSetSearch());
  // Half a symbol stays out of the URL, where it would be looked up.
  const [typed, setTyped] = useState<string | null>(null);
  const { options, symbolFor } = useSymbolOptions(typed ?? '');
  const personasQuery = usePersonasQuery();
  const [, moveExplain] = useMoveExplainMutation();
  const { start, starting, refuse, dismiss, problemAt } = useStartRun();
  const fresh = isOn(form.fresh);
  const text = typed ?? form.symbol ?? '';
  const personas = form.personas === undefined ? undefined : listIn(form.personas);

  function choose(chosen: string) {
    setTyped(null);
    edit({ symbol: symbolFor(chosen).trim().toUpperCase() || undefined });
  }

  function submit() {
    if (text.trim() === '') return refuse({ field: 'symbol', message: 'Give a symbol.' });
    choose(text);
    void start(() =>
      moveExplain({ input: { symbol: symbolFor(text), date: form.date, personas, fresh } }),
    );
  }

  return (
    <div className={classes.columns}>
      <Panel title="Which move" untitled>
        <form
          onChange={dismiss}
          onSubmit={(event) => {
            event.preventDefault();
            submit();
          }}
        >
          <Stack gap="lg">
            <Autocomplete
              {...options}
              label="Symbol"
              value={text}
              // A pick from the list arrives as a change too, with no keystroke behind it.
              onChange={(value) => (options.data.includes(value) ? choose(value) : setTyped(value))}
              onBlur={() => typed !== null && choose(typed)}
              error={problemAt('symbol')}
            />
            <TextInput
              type="date"
              label="Trading day (optional)"
              description="Leave it empty for the latest day, or pick an unusual one from the list."
              max={practice ? now.slice(0, 10) : '9999-12-31'}
              value={form.date ?? ''}
              onChange={({ currentTarget }) => edit({ date: currentTarget.value || undefined })}
              error={problemAt('time')}
            />
            <Loaded query={personasQuery} what="the personas" height={72}>
              {(known) => (
                <Checkbox.Group
                  label="Draft posts in the voice of"
                  description="For X and LinkedIn; a parody is labelled. Nothing is posted."
                  value={personas ?? known.newsroom.personas}
                  onChange={(keys) => edit({ personas: keys.join(',') })}
                >
                  <Group mt="xs">
                    {known.personas.map(({ key, name }) => (
                      <Checkbox key={key} value={key} label={name} />
                    ))}
                  </Group>
                </Checkbox.Group>
              )}
            </Loaded>
            {engine === 'MODEL' && (
              <>
                <FreshOption checked={fresh} onChange={(value) => edit({ fresh: value })} />
                <MoveEstimate personas={personas} />
              </>
            )}
            {problemAt(null) && (
              <Notice kind="failure" title="The run did not start">
                {problemAt(null)}
              </Notice>
            )}
            <Button type="submit" size="md" loading={starting}>
              Explain
            </Button>
          </Stack>
        </form>
      </Panel>
      <UnusualDays
        symbol={form.symbol}
        chosen={form.date}
        onChoose={(date) => {
          dismiss();
          edit({ date });
        }}
      />
    </div>
  );
}
