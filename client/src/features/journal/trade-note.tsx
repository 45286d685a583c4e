import { Button, Group, Text, Textarea } from '@mantine/core';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTradeEdit } from './use-trade-edit.ts';

/** The API's limit. */
const MAX_CHARACTERS = 2000;

/** Saved on leaving the field or the trade, so that Escape loses nothing. */
export function TradeNote({ id, note }: { id: string; note: string }) {
  const { edit, busy, problem } = useTradeEdit(id);
  const [typed, setTyped] = useState<string | null>(null);
  const [saved, setSaved] = useState<string | null>(null);
  const unsent = useRef<string | null>(null);

  async function save() {
    const text = unsent.current;
    if (text === null) return;
    unsent.current = null;
    if (await edit({ note: text }, 'The note was saved')) setSaved(text);
    else unsent.current ??= text;
  }

  const leave = useEffectEvent(() => void save());
  useEffect(() => () => leave(), []);

  return (
    <>
      <Textarea
        aria-label="Note"
        placeholder="Why did you make it, and what would you do next time?"
        autosize
        minRows={3}
        maxRows={12}
        maxLength={MAX_CHARACTERS}
        value={typed ?? note}
        error={problem}
        onChange={({ currentTarget: { value } }) => {
          unsent.current = value;
          setTyped(value);
        }}
        onBlur={() => void save()}
      />
      <Group justify="flex-end" gap="xs">
        <Text size="xs" c="dimmed">
          {busy ? 'Saving…' : typed !== null && typed === saved && 'Saved'}
        </Text>
        <Button variant="default" size="compact-xs" onClick={() => void save()}>
          Save the note
        </Button>
      </Group>
    </>
  );
}
