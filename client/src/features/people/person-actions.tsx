import { Button, Group, Text } from '@mantine/core';
import {
  useUserRemoveMutation,
  useUserUpdateMutation,
  type PersonFragment,
} from '../../api/generated.ts';
import { refusalIn } from '../../api/refusal.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { announce } from '../../ui/announcer.tsx';
import { BusyButton } from '../../ui/busy-button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Problem } from '../../ui/problem.tsx';
import { roleNamed } from './given-roles.ts';
import { RoleField } from './role-field.tsx';

function RoleDialog({ person, onClose }: { person: PersonFragment; onClose: () => void }) {
  const [, update] = useUserUpdateMutation();
  const { attempt, busy, problem } = useAttempt();

  async function save(field: (name: string) => string) {
    const input = { id: person.id, role: roleNamed(field('role')) };
    if (!(await attempt(() => update({ input })))) return;
    announce(`The role of ${person.name} was saved`);
    onClose();
  }

  return (
    <Dialog title={`The role of ${person.name}`} onClose={onClose}>
      <Form onSubmit={save}>
        <RoleField initial={person.role} />
        <Text size="sm">It applies at once, to their API keys too. Their data stays.</Text>
        {problem && <Notice kind="failure">{problem}</Notice>}
        <Button type="submit" ml="auto" aria-disabled={busy}>
          Save the role
        </Button>
      </Form>
    </Dialog>
  );
}

export function PersonActions({ person, onGone }: { person: PersonFragment; onGone: () => void }) {
  const { id, name, suspended } = person;
  const [, update] = useUserUpdateMutation();
  const [, remove] = useUserRemoveMutation();
  const { attempt, busy, problem } = useAttempt();

  async function toggle() {
    if (await attempt(() => update({ input: { id, suspended: !suspended } })))
      announce(`${name} ${suspended ? 'can sign in again' : 'is suspended'}`);
  }

  return (
    <>
      <Group gap="xs">
        <DialogButton
          label="Change role"
          variant="default"
          size="xs"
          renderDialog={(close) => <RoleDialog person={person} onClose={close} />}
        />
        <BusyButton busy={busy} onClick={() => void toggle()}>
          {suspended ? 'Let back in' : 'Suspend'}
        </BusyButton>
        <ConfirmButton
          label="Remove"
          question={`Remove ${name}, and delete their data?`}
          confirm="Remove for good"
          onConfirm={() => remove({ input: { id } }).then(refusalIn).finally(onGone)}
        >
          Their runs, trades, orders, chat and keys are deleted, and this cannot be undone. To shut
          them out and keep their data, suspend them instead.
        </ConfirmButton>
      </Group>
      <Problem>{problem}</Problem>
    </>
  );
}
