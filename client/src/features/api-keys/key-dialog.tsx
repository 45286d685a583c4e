import { Box, Button, Checkbox, Stack, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useViewer } from '../../api/access.tsx';
import { API_PATH } from '../../api/client.ts';
import { useApiKeyCreateMutation } from '../../api/generated.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { ExpiryField, expiryOf } from '../../ui/expiry.tsx';
import { Form } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Copyable, ShownOnce } from '../../ui/shown-once.tsx';
import { SCOPES } from './scope-words.ts';

const curlLine = (secret: string) =>
  `curl ${location.origin}${API_PATH} -H 'Authorization: Bearer ${secret}' -H 'Content-Type: application/json' -d '{"query":"{ viewer { name scopes } }"}'`;

function mcpSettings(secret: string): string {
  const headers = { Authorization: `Bearer ${secret}` };
  const candor = { type: 'http', url: `${location.origin}/mcp`, headers };
  return JSON.stringify({ mcpServers: { candor } }, null, 2);
}

export function KeyDialog({ onMade, onClose }: { onMade: () => void; onClose: () => void }) {
  const offered = useViewer().scopes ?? [];
  const [secret, setSecret] = useState<string | null>(null);
  const [, create] = useApiKeyCreateMutation();
  const { attempt, busy, problem } = useAttempt();

  async function make(field: (name: string) => string) {
    const scopes = offered.filter((scope) => scope === 'READ' || field(scope) !== '');
    const input = { name: field('label'), scopes, expiresAt: expiryOf(field('days')) };
    const result = await attempt(() => create({ input }));
    if (result?.__typename !== 'ApiKeyCreation') return;
    setSecret(result.secret);
    onMade();
  }

  return (
    <Dialog title="New API key" size="lg" onClose={onClose}>
      {secret ? (
        <ShownOnce
          what="the key"
          text={secret}
          lead="Whoever has this key acts as you."
          onDone={onClose}
        >
          <Copyable title="Try it" what="the command" text={curlLine(secret)} />
          <Copyable title="For an MCP client" what="the MCP settings" text={mcpSettings(secret)} />
        </ShownOnce>
      ) : (
        <Form onSubmit={make}>
          <TextInput
            label="Name"
            name="label"
            placeholder="What will use it"
            autoComplete="off"
            required
            data-autofocus
          />
          <Stack component="fieldset" gap="xs" m={0} p={0} bd={0}>
            <Box component="legend" fz="sm" fw={600} p={0} mb={6}>
              What it may do
            </Box>
            {offered.map((scope) => (
              <Checkbox
                key={scope}
                name={scope}
                label={SCOPES[scope].label}
                description={SCOPES[scope].meaning}
                defaultChecked={scope === 'READ'}
                disabled={scope === 'READ'}
              />
            ))}
          </Stack>
          <ExpiryField days={[7, 30, 90, 365, null]} initial={90} />
          {problem && <Notice kind="failure">{problem}</Notice>}
          <Button type="submit" ml="auto" aria-disabled={busy}>
            Create the key
          </Button>
        </Form>
      )}
    </Dialog>
  );
}
