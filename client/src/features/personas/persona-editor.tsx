import { Button, Group, SimpleGrid, Text, Textarea, TextInput } from '@mantine/core';
import { useState, type ChangeEvent } from 'react';
import {
  usePersonaCreateMutation,
  usePersonaUpdateMutation,
  type PersonaDetailFragment,
  type PersonaInput,
} from '../../api/generated.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { announce } from '../../ui/announcer.tsx';
import { Form } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useSetSearch } from '../../ui/url-state.ts';
import { ArchiveButton } from './archive-button.tsx';
import { PersonaPreview } from './persona-preview.tsx';

const fieldsOf = (persona?: PersonaDetailFragment) => ({
  name: persona?.name ?? '',
  voice: persona?.voice ?? '',
  parodyOf: persona?.parodyOf ?? '',
  riseLines: persona?.riseLines.join('\n') ?? '',
  fallLines: persona?.fallLines.join('\n') ?? '',
});
type Fields = ReturnType<typeof fieldsOf>;

const linesIn = (text: string) => text.split('\n').filter((line) => line.trim() !== '');

function inputOf({ riseLines, fallLines, ...rest }: Fields): PersonaInput {
  return { ...rest, riseLines: linesIn(riseLines), fallLines: linesIn(fallLines) };
}

/** With no persona, it makes one. */
export function PersonaEditor({ persona }: { persona?: PersonaDetailFragment }) {
  // Only what was typed is held, so that the other fields follow a change made elsewhere.
  const [typed, setTyped] = useState<Partial<Fields>>({});
  const [saved, setSaved] = useState(false);
  const [, create] = usePersonaCreateMutation();
  const [, update] = usePersonaUpdateMutation();
  const { attempt, busy, problem } = useAttempt();
  const setSearch = useSetSearch();
  const fields = { ...fieldsOf(persona), ...typed };
  const input = inputOf(fields);

  const bound = (field: keyof Fields) => ({
    value: fields[field],
    onChange({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
      setTyped({ ...typed, [field]: target.value });
      setSaved(false);
    },
  });

  async function save() {
    const result = await attempt(() =>
      persona ? update({ input: { ...input, key: persona.key } }) : create({ input }),
    );
    if (result?.__typename !== 'Persona') return;
    setSaved(true);
    setTyped({});
    announce(`${result.name} was saved`);
    await setSearch({ persona: result.key });
  }

  return (
    <>
      <Panel
        title={persona?.name ?? 'New persona'}
        hint={persona?.archived && 'Archived: it writes nothing new, and its drafts stay.'}
        aside={persona && <ArchiveButton persona={persona} attempt={attempt} busy={busy} />}
      >
        <Form onSubmit={save}>
          <SimpleGrid cols={{ base: 1, sm: 2 }}>
            <TextInput
              label="Name"
              description="Up to 40 characters."
              required
              {...bound('name')}
            />
            <TextInput
              label="Real person it imitates"
              description="If any. Every post then carries a parody label."
              {...bound('parodyOf')}
            />
          </SimpleGrid>
          <Textarea
            label="Voice"
            description="How a model should write, in up to 600 characters."
            placeholder="Dry and brief, with a fondness for sailing."
            required
            autosize
            minRows={2}
            {...bound('voice')}
          />
          <SimpleGrid cols={{ base: 1, sm: 2 }}>
            <Textarea
              label="Lines for a rise"
              placeholder="Fair winds. Keep a hand on the rope."
              autosize
              minRows={3}
              {...bound('riseLines')}
            />
            <Textarea
              label="Lines for a fall"
              placeholder="Rough water. Shorten sail."
              autosize
              minRows={3}
              {...bound('fallLines')}
            />
          </SimpleGrid>
          <Text size="xs" c="dimmed">
            With no model, a post states the move and then adds one of these lines. Write one to a
            row: up to 30, of 100 characters each, with no figure and no cause. The more there are,
            the less a day’s posts read alike.
          </Text>
          {problem && <Notice kind="failure">{problem}</Notice>}
          <Group>
            <Button type="submit" aria-disabled={busy}>
              {persona ? 'Save changes' : 'Create persona'}
            </Button>
            {saved && (
              <Text size="sm" c="dimmed">
                Saved.
              </Text>
            )}
          </Group>
        </Form>
      </Panel>
      <PersonaPreview of={{ persona: input }} />
    </>
  );
}
