import { ActionIcon, Burger, Button, Group, Kbd } from '@mantine/core';
import { useCounter, useDisclosure, useHotkeys, useMediaQuery } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { Suspense } from 'react';
import type { DeskQuery } from '../api/generated.ts';
import { lazyPart } from '../ui/lazy-part.tsx';
import { DeskStatus } from './desk-status.tsx';
import { ProfileMenu } from './profile-menu.tsx';
import classes from './shell.module.css';
import { Brand } from './sidebar.tsx';

const AutopilotStatus = lazyPart(() => import('../features/autopilot/autopilot-status.tsx'));
const Palette = lazyPart(() => import('./palette.tsx'));
const PhoneMenu = lazyPart(() => import('./phone-menu.tsx'));
const PracticeBar = lazyPart(() => import('../features/practice/practice-bar.tsx'));

export function TopBar({ desk, viewer }: Partial<Pick<DeskQuery, 'desk' | 'viewer'>>) {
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
          <Kbd size="xs" ml={56}>
            Ctrl K
          </Kbd>
        }
      >
        Search
      </Button>
      <div className={classes.status}>
        <Suspense>{desk && <AutopilotStatus />}</Suspense>
        <DeskStatus desk={desk} />
      </div>
      <ProfileMenu viewer={viewer} />
      <Suspense>{narrow && <PhoneMenu opened={menuOpen} onClose={menu.close} />}</Suspense>
      {/* Loaded before it is asked for, or the first keys typed into it would be lost. */}
      <Suspense>
        <Palette requests={searches} />
      </Suspense>
    </header>
  );
}
