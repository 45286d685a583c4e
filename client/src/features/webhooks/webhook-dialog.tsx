import { Button, Checkbox, NativeSelect, SimpleGrid, TagsInput, TextInput } from '@mantine/core';
import { useState } from 'react';
import {
  useWebhookCreateMutation,
  useWebhookUpdateMutation,
  type FeedTopic,
  type WebhookCardFragment,
} from '../../api/generated.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { useSymbolOptions } from '../../finance/symbol-options.tsx';
import { announce } from '../../ui/announcer.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { choicesOf } from '../../ui/filter-control.tsx';
import { Form } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Secret } from './secret-dialog.tsx';
import { FORMATS, keysOf, TOPICS } from './webhook-words.ts';

const FIRST_TOPICS: FeedTopic[] = ['THESIS_ALERT', 'ORDER', 'AUTOPILOT'];

interface Props {
  /** With none, it makes one. */
  webhook?: WebhookCardFragment;
  onSaved: () => void;
  onClose: () => void;
}

function SymbolsField(props: { value: string[]; onChange: (symbols: string[]) => void }) {
  const [typed, setTyped] = useState('');
  const { options, symbolFor } = useSymbolOptions(typed);
  return (
    <TagsInput
      {...options}
      label="Only these symbols"
      description="Optional. With any, events that name no symbol, such as the autopilot’s, are left out."
      value={props.value}
      onChange={(symbols) => props.onChange(symbols.map((text) => symbolFor(text).toUpperCase()))}
      searchValue={typed}
      onSearchChange={setTyped}
    />
  );
}

export function WebhookDialog({ webhook, onSaved, onClose }: Props) {
  const [choices, setChoices] = useState({
    name: webhook?.name ?? '',
    url: '',
    format: webhook?.format ?? 'SLACK',
    topics: webhook?.topics ?? FIRST_TOPICS,
    symbols: webhook?.symbols ?? [],
  });
  const choose = (change: Partial<typeof choices>) => setChoices((now) => ({ ...now, ...change }));
  const [secret, setSecret] = useState<string | null>(null);
  const [, create] = useWebhookCreateMutation();
  const [, update] = useWebhookUpdateMutation();
  const { attempt, busy, problem } = useAttempt();

  async function save() {
    const result = await (webhook
      ? attempt(() => update({ input: { ...choices, id: webhook.id, url: choices.url || null } }))
      : attempt(() => create({ input: choices })));
    if (!result) return;
    announce(`${choices.name} was saved`);
    onSaved();
    if (result.__typename === 'WebhookSecret') setSecret(result.secret);
    else onClose();
  }

  return (
    <Dialog title={webhook ? `Edit ${webhook.name}` : 'New webhook'} size="lg" onClose={onClose}>
      {secret ? (
        <Secret secret={secret} onDone={onClose} />
      ) : (
        <Form onSubmit={save}>
          <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="sm">
            <TextInput
              label="Name"
              required
              data-autofocus
              value={choices.name}
              onChange={({ target }) => choose({ name: target.value })}
            />
            <NativeSelect
              label="Format"
              data={choicesOf(FORMATS)}
              value={choices.format}
              onChange={({ target }) =>
                choose({ format: keysOf(FORMATS).find((key) => key === target.value) ?? 'JSON' })
              }
            />
          </SimpleGrid>
          <TextInput
            label="Address"
            description={
              webhook
                ? `Leave it empty to keep the one at ${webhook.origin}.`
                : `${FORMATS[choices.format].where} Only its host is shown again.`
            }
            placeholder="https://"
            required={!webhook}
            autoComplete="off"
            spellCheck={false}
            value={choices.url}
            onChange={({ target }) => choose({ url: target.value })}
          />
          <Checkbox.Group
            label="Topics"
            description={
              choices.format === 'JSON'
                ? 'Every event of these is sent, each step of a run included.'
                : 'A chat gets one sentence for each outcome, and nothing for the steps on the way.'
            }
            value={choices.topics}
            onChange={(chosen) =>
              choose({ topics: keysOf(TOPICS).filter((topic) => chosen.includes(topic)) })
            }
          >
            <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="xs" mt="xs">
              {keysOf(TOPICS).map((topic) => (
                <Checkbox key={topic} value={topic} label={TOPICS[topic]} />
              ))}
            </SimpleGrid>
          </Checkbox.Group>
          <SymbolsField value={choices.symbols} onChange={(symbols) => choose({ symbols })} />
          {problem && <Notice kind="failure">{problem}</Notice>}
          <Button type="submit" ml="auto" aria-disabled={busy}>
            {webhook ? 'Save changes' : 'Create webhook'}
          </Button>
        </Form>
      )}
    </Dialog>
  );
}
