import {
  IconActivity,
  IconArrowsExchange,
  IconBell,
  IconBrain,
  IconBriefcase,
  IconChartCandle,
  IconClover,
  IconCode,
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
  IconSchool,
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

/** A line of the sidebar. It leads to the first of its pages that the viewer may open; the rest are tabs. */
export interface Section {
  label: string;
  icon: Icon;
  pages: Destination[];
  /** Named after the first of its pages that the viewer may open. */
  namedAfterPage?: boolean;
}

const page = (to: string, label: string, icon: Icon): Destination => ({ to, label, icon });

const section = (first: Destination, ...tabs: Destination[]): Section => ({
  label: first.label,
  icon: first.icon,
  pages: [first, ...tabs],
  namedAfterPage: true,
});

export const PORTALS: { name: string; sections: Section[] }[] = [
  {
    name: 'Trader',
    sections: [
      section(page('/', 'Today', IconHome)),
      section(page('/newsletter', 'Newsletter', IconNews)),
      section(page('/alerts', 'Alerts', IconBell)),
      section(page('/analyze', 'Analyze', IconScale), page('/discover', 'Discover', IconClover)),
      section(page('/explain', 'Explain', IconChartCandle)),
      section(page('/runs', 'Runs', IconHistory)),
      section(page('/terminal', 'Terminal', IconArrowsExchange)),
      section(page('/portfolio', 'Portfolio', IconBriefcase)),
      section(page('/autopilot', 'Autopilot', IconPlane)),
      section(
        page('/track-record', 'Track record', IconTargetArrow),
        page('/backtests', 'Backtests', IconFlask),
      ),
      {
        label: 'Coach',
        icon: IconSchool,
        pages: [
          page('/profile', 'Habits', IconFingerprint),
          page('/journal', 'Journal', IconNotebook),
          page('/import', 'Import trades', IconFileImport),
          page('/chat', 'Chat', IconMessageCircle),
          page('/memory', 'Memory', IconBrain),
        ],
      },
    ],
  },
  {
    name: 'Manager',
    sections: [
      section(page('/newsroom', 'Newsroom', IconRadar2)),
      section(page('/moves', 'Moves', IconActivity)),
      section(page('/drafts', 'Drafts', IconPencil)),
      section(page('/personas', 'Personas', IconMasksTheater)),
    ],
  },
  {
    name: 'Desk',
    sections: [
      section(
        page('/settings', 'Settings', IconSettings),
        page('/sources', 'Sources', IconPlugConnected),
        page('/usage', 'Usage', IconCoins),
        page('/people', 'People', IconUsers),
      ),
      {
        label: 'Developers',
        icon: IconCode,
        pages: [page('/keys', 'API keys', IconKey), page('/webhooks', 'Webhooks', IconWebhook)],
      },
    ],
  },
];

export const SECTIONS = PORTALS.flatMap(({ sections }) => sections);

/** What the palette finds: the sidebar's pages, and those that are reached from them. */
export const PAGES: Destination[] = [
  ...SECTIONS.flatMap(({ pages }) => pages),
  page('/discover', 'I am feeling lucky', IconClover),
  page('/account', 'Your account', IconUser),
  page('/setup', 'Set up a model', IconWand),
];
