import {
  IconActivity,
  IconArrowsExchange,
  IconBriefcase,
  IconChartCandle,
  IconCoins,
  IconHistory,
  IconHome,
  IconNotebook,
  IconPencil,
  IconScale,
} from '@tabler/icons-react';

export const PORTALS = [
  {
    name: 'Trader',
    pages: [
      { to: '/', label: 'Desk', icon: IconHome },
      { to: '/analyze', label: 'Analyze', icon: IconScale },
      { to: '/explain', label: 'Explain', icon: IconChartCandle },
      { to: '/terminal', label: 'Terminal', icon: IconArrowsExchange },
      { to: '/portfolio', label: 'Portfolio', icon: IconBriefcase },
      { to: '/runs', label: 'Runs', icon: IconHistory },
      { to: '/trades', label: 'Record', icon: IconNotebook },
      { to: '/usage', label: 'Usage', icon: IconCoins },
    ],
  },
  {
    name: 'Manager',
    pages: [
      { to: '/moves', label: 'Moves', icon: IconActivity },
      { to: '/drafts', label: 'Drafts', icon: IconPencil },
    ],
  },
] as const;
