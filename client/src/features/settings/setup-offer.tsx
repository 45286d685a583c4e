import { Button, Group } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { useMay } from '../../api/access.tsx';
import { useDesk } from '../../api/desk.ts';
import { LinkButton } from '../../ui/link-button.tsx';
import { Notice } from '../../ui/notice.tsx';

export function SetupOffer() {
  const { engine } = useDesk();
  const maySetUp = useMay('ADMIN');
  const [dismissed, setDismissed] = useLocalStorage({
    key: 'candor-setup-dismissed',
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  if (engine !== 'RULES' || !maySetUp || dismissed) return null;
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
      Everything works now, on small fixed rules. A language model, hosted or on this computer,
      makes the research and the debate real.
    </Notice>
  );
}
