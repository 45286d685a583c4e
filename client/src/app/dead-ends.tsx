import { Button } from '@mantine/core';
import { IconLock, IconMapOff } from '@tabler/icons-react';
import { useViewer } from '../api/access.tsx';
import { useSession } from '../api/session.tsx';
import { ROLES } from '../finance/roles.ts';
import { Empty } from '../ui/empty.tsx';
import { LinkButton } from '../ui/link-button.tsx';
import { Notice } from '../ui/notice.tsx';
import { Page } from '../ui/page.tsx';

export function NotFound() {
  return (
    <Page title="No such page">
      <Empty
        icon={IconMapOff}
        title="Nothing lives at this address"
        action={<LinkButton to="/">Go to Today</LinkButton>}
      >
        Check the link, or search for what you were after.
      </Empty>
    </Page>
  );
}

export function Closed() {
  const { label, meaning } = ROLES[useViewer().role];
  const demo = useSession().profile === 'demo';
  return (
    <Page title="Not for your role">
      <Empty
        icon={IconLock}
        title="This page is closed to you"
        action={<LinkButton to="/">Go to Today</LinkButton>}
      >
        {demo
          ? 'Switch from the demo trader to the owner, in the profile menu.'
          : `Your role: ${label}. ${meaning}`}
      </Empty>
    </Page>
  );
}

export function Crashed({ error }: { error: unknown }) {
  return (
    <Page title="This page could not be shown">
      <Notice
        kind="failure"
        title="Check that the Candor server is running, then reload"
        action={
          <Button size="xs" variant="default" onClick={() => location.reload()}>
            Reload
          </Button>
        }
      >
        {String(error)}
      </Notice>
    </Page>
  );
}
