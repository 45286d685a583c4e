import {
  IconActivity,
  IconArrowsExchange,
  IconBrain,
  IconBriefcase,
  IconChartCandle,
  IconCoins,
  IconFileImport,
  IconFingerprint,
  IconHistory,
  IconHome,
  IconMasksTheater,
  IconMessageCircle,
  IconNews,
  IconNotebook,
  IconPencil,
  IconPlugConnected,
  IconRadar2,
  IconScale,
  IconSettings,
  IconWand,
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
      { to: '/explain', label: 'Explain', icon: IconChartCandle },
      { to: '/terminal', label: 'Terminal', icon: IconArrowsExchange },
      { to: '/portfolio', label: 'Portfolio', icon: IconBriefcase },
      { to: '/runs', label: 'Runs', icon: IconHistory },
      { to: '/usage', label: 'Usage', icon: IconCoins },
      { to: '/sources', label: 'Sources', icon: IconPlugConnected },
      { to: '/settings', label: 'Settings', icon: IconSettings },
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
];

/** What the palette finds: the sidebar's pages, and those that are reached from them. */
export const PAGES: Destination[] = [
  ...PORTALS.flatMap(({ pages }) => pages),
  { to: '/import', label: 'Import trades', icon: IconFileImport },
  { to: '/setup', label: 'Set up a model', icon: IconWand },
];
