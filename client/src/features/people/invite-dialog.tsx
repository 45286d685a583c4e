import { Button, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useInvitationCreateMutation } from '../../api/generated.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { ExpiryField, expiryOf } from '../../ui/expiry.tsx';
import { Form } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { ShownOnce } from '../../ui/shown-once.tsx';
import { roleNamed } from './given-roles.ts';
import { RoleField } from './role-field.tsx';

/** Short of the server's 30, which a browser whose clock is ahead would overstep. */
const DAYS = [1, 7, 14, 28];

export function InviteDialog({ onMade, onClose }: { onMade: () => void; onClose: () => void }) {
  const [link, setLink] = useState<string | null>(null);
  const [, create] = useInvitationCreateMutation();
  const { attempt, busy, problem } = useAttempt();

  async function invite(field: (name: string) => string) {
    const input = {
      role: roleNamed(field('role')),
      note: field('note'),
      expiresAt: expiryOf(field('days')),
    };
    const result = await attempt(() => create({ input }));
    if (result?.__typename !== 'InvitationCreation') return;
    setLink(result.url ?? location.origin + result.path);
    onMade();
  }

  return (
    <Dialog title="Invite someone" onClose={onClose}>
      {link ? (
        <ShownOnce
          what="the link"
          text={link}
          lead="Pass this link on yourself: Candor sends no mail. The first person to use it gets the account."
          onDone={onClose}
        />
      ) : (
        <Form onSubmit={invite}>
          <TextInput
            label="Whom it is for"
            name="note"
            description="Optional. Only you see it."
            autoComplete="off"
            data-autofocus
          />
          <RoleField initial="TRADER" />
          <ExpiryField days={DAYS} initial={7} />
          {problem && <Notice kind="failure">{problem}</Notice>}
          <Button type="submit" ml="auto" aria-disabled={busy}>
            Create the link
          </Button>
        </Form>
      )}
    </Dialog>
  );
}
