import { Button, Code, Group, Stack, Text } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import type { ReactNode } from 'react';

/** The button that had the focus has just gone. */
function focusOnce(button: HTMLButtonElement | null) {
  button?.focus();
}

interface CopyableProps {
  /** Completes "Copy …". */
  what: string;
  text: string;
  title?: string;
  focused?: boolean;
}

export function Copyable({ what, text, title, focused }: CopyableProps) {
  // A browser has no clipboard for a page that came over plain HTTP from another computer.
  const { copy, copied, error } = useClipboard();
  return (
    <Stack gap={6}>
      {title && (
        <Text size="sm" fw={600}>
          {title}
        </Text>
      )}
      <Code p="xs" style={{ overflowWrap: 'anywhere', whiteSpace: 'pre-wrap', userSelect: 'all' }}>
        {text}
      </Code>
      <Group gap="xs">
        <Button
          variant="default"
          size="xs"
          ref={focused ? focusOnce : undefined}
          onClick={() => copy(text)}
        >
          {copied ? 'Copied' : `Copy ${what}`}
        </Button>
        {error && <Text size="xs">The browser would not. Select the text and copy it.</Text>}
      </Group>
    </Stack>
  );
}

interface Props extends Pick<CopyableProps, 'what' | 'text'> {
  /** What it is for. */
  lead: string;
  onDone: () => void;
  children?: ReactNode;
}

/** A secret that the server will not give again, in the dialog that made it. */
export function ShownOnce({ what, text, lead, onDone, children }: Props) {
  return (
    <>
      <Text size="sm">
        {lead} <b>It is shown only this once.</b>
      </Text>
      <Copyable what={what} text={text} focused />
      {children}
      <Button ml="auto" onClick={onDone}>
        Done
      </Button>
    </>
  );
}
