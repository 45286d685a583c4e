import { Button, Menu, Text } from '@mantine/core';
import { IconCheck, IconChevronDown, IconUser } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { Viewer } from '../api/access.tsx';
import { useSession } from '../api/session.tsx';
import { useUserChange } from '../api/use-user-change.ts';
import { ROLES } from '../finance/roles.ts';
import { colorOf } from '../ui/theme.ts';

const PROFILES = [
  { key: 'owner', name: 'Owner' },
  { key: 'demo', name: 'Demo trader' },
] as const;

export function ProfileMenu({ viewer }: { viewer: Viewer | undefined }) {
  const { profile, switchProfile, signIn } = useSession();
  const { change, problem } = useUserChange();
  const demo = profile === 'demo';
  const own = signIn ? (viewer?.name ?? 'Account') : 'Owner';
  const current = demo ? 'Demo trader' : own;
  return (
    <Menu position="bottom-end" width={250} shadow="md">
      <Menu.Target>
        <Button
          variant="default"
          size="xs"
          maw={{ base: 140, sm: 180 }}
          styles={{ label: { display: 'block', textOverflow: 'ellipsis', height: 'auto' } }}
          aria-label={`Profile: ${current}`}
          leftSection={<IconUser size={15} aria-hidden />}
          rightSection={<IconChevronDown size={14} aria-hidden />}
        >
          {current}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {signIn && viewer && !demo && (
          <Menu.Label style={{ overflowWrap: 'anywhere' }}>
            {viewer.email} · {ROLES[viewer.role].label}
          </Menu.Label>
        )}
        <Menu.Item component={Link} to="/account">
          Your account
        </Menu.Item>
        <Menu.Item component="a" href="/licenses.txt" target="_blank">
          Open-source licenses
        </Menu.Item>
        {(!signIn || demo || viewer?.role === 'OWNER') && (
          <>
            <Menu.Divider />
            <Menu.Label>Each profile has its own runs and trades</Menu.Label>
            {PROFILES.map(({ key, name }) => (
              <Menu.Item
                key={key}
                onClick={() => switchProfile(key)}
                rightSection={key === profile && <IconCheck size={15} aria-hidden />}
              >
                {name}
              </Menu.Item>
            ))}
          </>
        )}
        {signIn && (
          <>
            <Menu.Divider />
            <Menu.Item closeMenuOnClick={false} onClick={() => void change('sign-out', {}, '/')}>
              Sign out
              {problem && (
                <Text size="xs" c={colorOf('loss')}>
                  You are still signed in. {problem}
                </Text>
              )}
            </Menu.Item>
          </>
        )}
      </Menu.Dropdown>
    </Menu>
  );
}
