import { Button, Group } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { useDesk } from '../../api/desk.ts';
import { useSession } from '../../api/session.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Notice } from '../../ui/notice.tsx';

export function SetupOffer() {
  const { engine } = useDesk();
  const { profile } = useSession();
  const [dismissed, setDismissed] = useLocalStorage({
    key: 'candor-setup-dismissed',
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  if (engine !== 'RULES' || profile !== 'owner' || dismissed) return null;
  const actions = (
    <Group gap="xs">
      <LinkButton to="/setup" size="xs">
        Set up a model
      </LinkButton>
      <Button variant="default" size="xs" onClick={() => setDismissed(true)}>
        Not now
      </Button>
    </Group>
  );
  return (
    <Notice action={actions}>
      Everything below works now, on small fixed rules. A language model, hosted or on this
      computer, makes the research and the debate real.
    </Notice>
  );
}
