import { Autocomplete, Button, Group, SimpleGrid, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useNewsroomExplainMutation, type NewsroomChoicesQuery } from '../../api/generated.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { useSymbolOptions } from '../../finance/symbol-options.tsx';
import { Form } from '../../ui/form.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { ExplainOutcome } from './explain-outcome.tsx';
import { PersonaChoice } from './persona-choice.tsx';
import { useChoices } from './use-choices.ts';

function ExplainForm({ newsroom, personas: known }: NewsroomChoicesQuery) {
  const [text, setText] = useState('');
  const [date, setDate] = useState('');
  const [chosen, setChosen] = useState<string[] | null>(null);
  const [runId, setRunId] = useState<string | null>(null);
  const { options, symbolFor } = useSymbolOptions(text);
  const [, explain] = useNewsroomExplainMutation();
  const { attempt, problem, refuse } = useAttempt();
  const personas = chosen ?? newsroom.personas;

  async function run(day: string) {
    setRunId(null);
    if (text.trim() === '') return void refuse('Give a symbol.');
    if (personas.length === 0) return void refuse('Choose at least one persona.');
    const input = { symbol: symbolFor(text), date: day || null, personas };
    const result = await attempt(() => explain({ input }));
    if (result?.__typename === 'Run') setRunId(result.id);
  }

  return (
    <Form onSubmit={() => run(date)}>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        <Autocomplete
          {...options}
          description={null}
          placeholder="Such as ACME.DEMO"
          label="Symbol"
          value={text}
          onChange={setText}
        />
        <TextInput
          type="date"
          label="Trading day (optional)"
          max="9999-12-31"
          value={date}
          onChange={({ currentTarget }) => setDate(currentTarget.value)}
        />
      </SimpleGrid>
      <PersonaChoice
        label="In the voice of"
        personas={known}
        value={personas}
        onChange={setChosen}
      />
      <Group>
        <Button type="submit" variant="default">
          Explain and draft
        </Button>
      </Group>
      {problem && (
        <Notice kind="failure" title="The run did not start">
          {problem}
        </Notice>
      )}
      {runId && (
        <ExplainOutcome
          key={runId}
          id={runId}
          onTryDay={(day) => {
            setDate(day);
            void run(day);
          }}
        />
      )}
    </Form>
  );
}

export function ExplainPanel() {
  return (
    <Panel
      title="Explain one symbol"
      hint="An unusual move gets its drafts, whatever the evidence or the daily limit."
    >
      <Loaded query={useChoices()} what="the personas">
        {(data) => <ExplainForm {...data} />}
      </Loaded>
    </Panel>
  );
}
