import type { Scope } from '../../api/generated.ts';

export const SCOPES: Record<Scope, { label: string; meaning: string }> = {
  READ: { label: 'Read', meaning: 'See all that you see, and follow the feed. Every key can.' },
  RESEARCH: {
    label: 'Research',
    meaning: 'Start runs and backtests, which spend your budget. Change the watchlist and alerts.',
  },
  TRADE: { label: 'Trade', meaning: 'Place paper orders, reset accounts and run the autopilot.' },
  JOURNAL: { label: 'Journal', meaning: 'Add, import and delete trades, and chat with the coach.' },
  NEWSROOM: {
    label: 'Newsroom',
    meaning: 'Scan, review drafts, and change personas and coverage.',
  },
  WEBHOOKS: { label: 'Webhooks', meaning: 'Add, change and delete your webhooks.' },
  ADMIN: { label: 'Admin', meaning: 'Read and change the server’s settings.' },
};
