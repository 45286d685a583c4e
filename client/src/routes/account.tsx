import { Stack } from '@mantine/core';
import { useSearch } from '@tanstack/react-router';
import { useViewer } from '../api/access.tsx';
import { useSession } from '../api/session.tsx';
import { DataPanel } from '../features/account/data-panel.tsx';
import { NamePanel, PasswordPanel } from '../features/account/identity-panels.tsx';
import { ROLES } from '../finance/roles.ts';
import { Notice } from '../ui/notice.tsx';
import { Page } from '../ui/page.tsx';
import { Tag } from '../ui/tag.tsx';

export default function Account() {
  const { email, role } = useViewer();
  const { profile, signIn } = useSession();
  const { deleted } = useSearch({ from: '/account' });
  const demo = profile === 'demo';
  const own = signIn ? `Signed in as ${email}.` : 'Sign-in is off, so you need no password.';
  return (
    <Page
      title="Your account"
      lead={demo ? 'This is the demo trader’s, who has no password.' : own}
      tags={<Tag label={demo ? 'Demo trader' : ROLES[role].label} tone="accent" />}
    >
      <Stack maw={640}>
        {deleted && <Notice>Your data was deleted.</Notice>}
        {!demo && <NamePanel />}
        {!demo && signIn && <PasswordPanel />}
        <DataPanel />
      </Stack>
    </Page>
  );
}
