import { Button, Group, Text } from '@mantine/core';
import { useBlocker } from '@tanstack/react-router';
import { counted } from '../../finance/vocabulary.ts';
import { BusyButton } from '../../ui/busy-button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import classes from './settings.module.css';
import type { SettingsForm } from './use-settings-form.ts';

function statusOf({ changes, refusal }: SettingsForm): string {
  const count = refusal?.problems.length ?? 0;
  if (count > 0)
    return `Nothing was saved: ${count === 1 ? 'one setting needs' : `${count} settings need`} correcting.`;
  if (refusal) return `Nothing was saved. ${refusal.message}`;
  if (changes.length === 0) return 'Saved, and in use from now on.';
  return counted(changes.length, 'unsaved change');
}

export function SaveBar({ form, onSave }: { form: SettingsForm; onSave: () => void }) {
  const unsaved = form.changes.length > 0;
  const leaving = useBlocker({
    shouldBlockFn: ({ current, next }) => current.pathname !== next.pathname,
    disabled: !unsaved,
    withResolver: true,
  });
  if (!unsaved && !form.saved) return null;
  return (
    <section className={classes.bar} aria-label="Changes">
      <Text size="sm" fw={550} c={form.refusal ? 'var(--candor-loss)' : undefined} flex="1 1 9rem">
        {statusOf(form)}
      </Text>
      <Group gap="xs">
        {unsaved && (
          <Button variant="default" size="xs" onClick={() => form.discard()}>
            Discard
          </Button>
        )}
        {/* One button for both, so that a save does not take the focus away. */}
        <BusyButton
          variant={unsaved ? 'filled' : 'default'}
          busy={form.saving}
          onClick={() => (unsaved ? onSave() : form.discard())}
        >
          {unsaved ? 'Save' : 'Close'}
        </BusyButton>
      </Group>
      {leaving.status === 'blocked' && (
        <Dialog title="Leave without saving?" onClose={leaving.reset}>
          <Text size="sm">Your changes to the settings would be lost.</Text>
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={leaving.proceed}>
              Leave
            </Button>
            <Button data-autofocus onClick={leaving.reset}>
              Stay
            </Button>
          </Group>
        </Dialog>
      )}
    </section>
  );
}
