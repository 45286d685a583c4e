import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { errorText } from '../../api/error-text.ts';
import { useAccountResetMutation } from '../../api/generated.ts';
import { announce } from '../../ui/announcer.tsx';
import { BusyButton } from '../../ui/busy-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { colorOf } from '../../ui/theme.ts';
import { useSetSearch } from '../../ui/url-state.ts';

export function ResetAccount({ simulated }: { simulated: boolean }) {
  const [{ fetching }, accountReset] = useAccountResetMutation();
  const [asking, setAsking] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const setSearch = useSetSearch();

  function close() {
    setAsking(false);
    setProblem(null);
  }

  async function confirm() {
    const { data, error } = await accountReset({ simulated });
    const result = data?.result;
    if (result?.__typename === 'AccountStatus') {
      announce('The account was reset');
      close();
      return setSearch({ after: undefined });
    }
    const message = result?.message ?? errorText(error);
    setProblem(message);
    announce(message);
  }

  return (
    <>
      <Button variant="default" size="xs" onClick={() => setAsking(true)}>
        Reset the account…
      </Button>
      {/* With no fading out, a double click cannot reset twice. */}
      <Modal.Root opened={asking} onClose={close} centered transitionProps={{ duration: 0 }}>
        <Modal.Overlay />
        <Modal.Content>
          <Modal.Body>
            <Stack gap="sm">
              <Modal.Title fw={650}>
                Reset the account for {simulated ? 'demo' : 'real'} symbols?
              </Modal.Title>
              <Text size="sm">
                Its open orders are cancelled and its positions given up. It starts again with the
                opening cash, a new ledger and a new equity curve. Your trades stay in your record.
                This cannot be undone.
              </Text>
              {problem && <Notice kind="failure">{problem}</Notice>}
              <Group justify="flex-end" gap="xs">
                <Button variant="default" data-autofocus onClick={close}>
                  Keep it
                </Button>
                <BusyButton
                  size="sm"
                  c={colorOf('loss')}
                  busy={fetching}
                  onClick={() => void confirm()}
                >
                  Reset
                </BusyButton>
              </Group>
            </Stack>
          </Modal.Body>
        </Modal.Content>
      </Modal.Root>
    </>
  );
}
