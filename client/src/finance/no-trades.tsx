import { Button } from '@mantine/core';
import { IconNotebook } from '@tabler/icons-react';
import { useMay, useMaySwitchToDemo } from '../api/access.tsx';
import { useSession } from '../api/session.tsx';
import { Empty } from '../ui/empty.tsx';
import { LinkButton } from '../ui/link-button.tsx';
import { Panel } from '../ui/panel.tsx';

/** The ways to a record, for a page that has nothing to show without one. */
export function NoTrades() {
  const { switchProfile } = useSession();
  const maySwitch = useMaySwitchToDemo();
  const mayImport = useMay('JOURNAL');
  const ways = (
    <>
      <LinkButton to="/import">Import trades</LinkButton>
      {maySwitch && (
        <Button variant="default" onClick={() => switchProfile('demo')}>
          Switch to the demo trader
        </Button>
      )}
    </>
  );
  return (
    <Panel title="Trades" untitled>
      <Empty icon={IconNotebook} title="You have no trades" action={ways}>
        The coach works from what you really did.{' '}
        {mayImport
          ? 'Import a CSV or XLSX file from your broker, or the made-up sample, which has habits to find.'
          : 'Your role keeps no journal.'}
      </Empty>
    </Panel>
  );
}
