import { Button, Group } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useSession } from '../../api/session.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { DeletionDialog } from './deletion-dialog.tsx';

export function DataPanel() {
  const demo = useSession().profile === 'demo';
  return (
    <Panel
      title="Your data"
      hint="The export is one JSON file of all that is yours, without passwords or keys."
    >
      <Group gap="xs">
        <Button
          component="a"
          href={demo ? '/export?profile=demo' : '/export'}
          download
          variant="default"
          leftSection={<IconDownload size={16} aria-hidden />}
        >
          Export my data
        </Button>
        <DialogButton
          label="Delete my data…"
          variant="default"
          renderDialog={(close) => <DeletionDialog onClose={close} />}
        />
      </Group>
    </Panel>
  );
}
