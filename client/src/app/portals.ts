import {
  IconActivity,
  IconArrowsExchange,
  IconBell,
  IconBrain,
  IconBriefcase,
  IconChartCandle,
  IconClover,
  IconCoins,
  IconFileImport,
  IconFingerprint,
  IconFlask,
  IconHistory,
  IconHome,
  IconKey,
  IconMasksTheater,
  IconMessageCircle,
  IconNews,
  IconNotebook,
  IconPencil,
  IconPlane,
  IconPlugConnected,
  IconRadar2,
  IconScale,
  IconSettings,
  IconTargetArrow,
  IconUser,
  IconUsers,
  IconWand,
  IconWebhook,
  type Icon,
} from '@tabler/icons-react';

interface Destination {
  to: string;
  label: string;
  icon: Icon;
}

export const PORTALS: { name: string; pages: Destination[] }[] = [
  {
    name: 'Trader',
    pages: [
      { to: '/', label: 'Desk', icon: IconHome },
      { to: '/newsletter', label: 'Newsletter', icon: IconNews },
      { to: '/analyze', label: 'Analyze', icon: IconScale },
      { to: '/discover', label: 'Discover', icon: IconClover },
      { to: '/explain', label: 'Explain', icon: IconChartCandle },
      { to: '/terminal', label: 'Terminal', icon: IconArrowsExchange },
      { to: '/portfolio', label: 'Portfolio', icon: IconBriefcase },
      { to: '/alerts', label: 'Alerts', icon: IconBell },
      { to: '/autopilot', label: 'Autopilot', icon: IconPlane },
      { to: '/runs', label: 'Runs', icon: IconHistory },
      { to: '/track-record', label: 'Track record', icon: IconTargetArrow },
      { to: '/backtests', label: 'Backtests', icon: IconFlask },
      { to: '/usage', label: 'Usage', icon: IconCoins },
      { to: '/sources', label: 'Sources', icon: IconPlugConnected },
      { to: '/settings', label: 'Settings', icon: IconSettings },
      { to: '/people', label: 'People', icon: IconUsers },
    ],
  },
  {
    name: 'Coach',
    pages: [
      { to: '/journal', label: 'Journal', icon: IconNotebook },
      { to: '/profile', label: 'Profile', icon: IconFingerprint },
      { to: '/chat', label: 'Chat', icon: IconMessageCircle },
      { to: '/memory', label: 'Memory', icon: IconBrain },
    ],
  },
  {
    name: 'Manager',
    pages: [
      { to: '/newsroom', label: 'Newsroom', icon: IconRadar2 },
      { to: '/moves', label: 'Moves', icon: IconActivity },
      { to: '/drafts', label: 'Drafts', icon: IconPencil },
      { to: '/personas', label: 'Personas', icon: IconMasksTheater },
    ],
  },
  {
    name: 'Developer',
    pages: [
      { to: '/keys', label: 'API keys', icon: IconKey },
      { to: '/webhooks', label: 'Webhooks', icon: IconWebhook },
    ],
  },
];

/** What the palette finds: the sidebar's pages, and those that are reached from them. */
export const PAGES: Destination[] = [
  ...PORTALS.flatMap(({ pages }) => pages),
  { to: '/discover', label: 'I am feeling lucky', icon: IconClover },
  { to: '/import', label: 'Import trades', icon: IconFileImport },
  { to: '/account', label: 'Your account', icon: IconUser },
  { to: '/setup', label: 'Set up a model', icon: IconWand },
];
