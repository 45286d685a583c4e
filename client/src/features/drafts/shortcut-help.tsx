import { Kbd, Text } from '@mantine/core';
import { Fragment } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import classes from './drafts.module.css';
import { SHORTCUTS } from './shortcuts.ts';

export function ShortcutHelp({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Review by keyboard" size="lg" onClose={onClose}>
      <dl className={classes.keys}>
        {Object.values(SHORTCUTS).map(({ key, does }) => (
          <Fragment key={key}>
            <dt>
              <Kbd c="var(--candor-text)">{key}</Kbd>
            </dt>
            <dd>{does}</dd>
          </Fragment>
        ))}
      </dl>
      <Text size="sm" c="dimmed">
        A key acts on the outlined draft. Tab reaches its figures and buttons.
      </Text>
    </Dialog>
  );
}
