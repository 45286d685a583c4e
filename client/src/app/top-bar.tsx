import { ActionIcon, Burger, Button, Group, Kbd, Menu } from '@mantine/core';
import { useCounter, useDisclosure, useHotkeys, useMediaQuery } from '@mantine/hooks';
import { IconCheck, IconChevronDown, IconSearch, IconUser } from '@tabler/icons-react';
import { lazy, Suspense } from 'react';
import type { Desk } from '../api/desk.ts';
import { useSession } from '../api/session.tsx';
import { DeskStatus } from './desk-status.tsx';
import classes from './shell.module.css';
import { Brand } from './sidebar.tsx';

const AutopilotStatus = lazy(() => import('../features/autopilot/autopilot-status.tsx'));
const Palette = lazy(() => import('./palette.tsx'));
const PhoneMenu = lazy(() => import('./phone-menu.tsx'));
const PracticeBar = lazy(() => import('../features/practice/practice-bar.tsx'));

const PROFILES = [
  { key: 'owner', name: 'Owner' },
  { key: 'demo', name: 'Demo trader' },
] as const;

function ProfileMenu() {
  const { profile, switchProfile } = useSession();
  const current = PROFILES.find(({ key }) => key === profile)?.name;
  return (
    <Menu position="bottom-end" width={250} shadow="md">
      <Menu.Target>
        <Button
          variant="default"
          size="xs"
          aria-label={`Profile: ${current}`}
          leftSection={<IconUser size={15} aria-hidden />}
          rightSection={<IconChevronDown size={14} aria-hidden />}
        >
          {current}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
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
      </Menu.Dropdown>
    </Menu>
  );
}

export function TopBar({ desk }: { desk: Desk | undefined }) {
  const [menuOpen, menu] = useDisclosure();
  const narrow = useMediaQuery('(width < 62em)');
  const [searches, { increment: search }] = useCounter();
  useHotkeys([['mod+K', search]], []);
  return (
    <header className={classes.topBar}>
      {desk?.practice && (
        <div className={classes.practice}>
          <Suspense fallback="Practice">
            <PracticeBar now={desk.now} />
          </Suspense>
        </div>
      )}
      <Group hiddenFrom="md" gap="xs" mr="auto">
        <Burger size="sm" opened={menuOpen} onClick={menu.open} aria-label="Open the menu" />
        <Brand />
      </Group>
      <ActionIcon hiddenFrom="md" variant="default" size={30} onClick={search} aria-label="Search">
        <IconSearch size={15} aria-hidden />
      </ActionIcon>
      <Button
        visibleFrom="md"
        variant="default"
        size="xs"
        c="dimmed"
        fw={450}
        onClick={search}
        leftSection={<IconSearch size={15} aria-hidden />}
        rightSection={
          <Kbd size="xs" ml="xl">
            Ctrl K
          </Kbd>
        }
      >
        Search symbols, runs and pages
      </Button>
      <div className={classes.status}>
        <Suspense>{desk && <AutopilotStatus />}</Suspense>
        <DeskStatus desk={desk} />
      </div>
      <ProfileMenu />
      <Suspense>{narrow && <PhoneMenu opened={menuOpen} onClose={menu.close} />}</Suspense>
      <Suspense>{searches > 0 && <Palette requests={searches} />}</Suspense>
    </header>
  );
}
