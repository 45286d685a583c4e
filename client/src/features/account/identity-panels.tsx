import { Button, Group, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useViewer } from '../../api/access.tsx';
import { usePasswordChangeMutation, useViewerUpdateMutation } from '../../api/generated.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { useAnnouncement } from '../../ui/announcer.tsx';
import { Form } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { PasswordField } from '../../ui/password-field.tsx';

interface SubmitProps extends Pick<ReturnType<typeof useAttempt>, 'busy' | 'problem'> {
  label: string;
  outcome: string | null;
}

function Submit({ label, busy, problem, outcome }: SubmitProps) {
  useAnnouncement(outcome);
  return (
    <>
      {problem && <Notice kind="failure">{problem}</Notice>}
      <Group gap="sm">
        <Button type="submit" variant="default" aria-disabled={busy}>
          {label}
        </Button>
        <Text size="sm" c="dimmed">
          {outcome}
        </Text>
      </Group>
    </>
  );
}

export function NamePanel() {
  const { name } = useViewer();
  const [saved, setSaved] = useState(false);
  const [, update] = useViewerUpdateMutation();
  const { attempt, ...state } = useAttempt();

  async function save(field: (name: string) => string) {
    setSaved((await attempt(() => update({ input: { name: field('name') } }))) !== null);
  }

  return (
    <Panel title="Your name" hint="Others see it beside the drafts that you review.">
      <Form onSubmit={save}>
        <TextInput
          label="Name"
          name="name"
          autoComplete="name"
          defaultValue={name}
          onChange={() => setSaved(false)}
        />
        <Submit {...state} label="Save the name" outcome={saved ? 'Saved.' : null} />
      </Form>
    </Panel>
  );
}

export function PasswordPanel() {
  const { email } = useViewer();
  const [changed, setChanged] = useState(false);
  const [, change] = usePasswordChangeMutation();
  const { attempt, ...state } = useAttempt();

  async function save(field: (name: string) => string, form: HTMLFormElement) {
    setChanged(false);
    const input = { currentPassword: field('current'), newPassword: field('new') };
    if (!(await attempt(() => change({ input })))) return;
    form.reset();
    setChanged(true);
  }

  return (
    <Panel title="Your password" hint="Changing it signs you out elsewhere. Your API keys go on.">
      <Form onSubmit={save}>
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly aria-label="Email" autoComplete="username" value={email ?? ''} />
        <PasswordField label="Current password" name="current" />
        <PasswordField label="New password" name="new" fresh />
        <Submit {...state} label="Change the password" outcome={changed ? 'Changed.' : null} />
      </Form>
    </Panel>
  );
}
