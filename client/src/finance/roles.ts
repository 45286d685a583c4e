import type { Role } from '../api/generated.ts';

export const ROLES: Record<Role, { label: string; meaning: string }> = {
  OWNER: { label: 'Owner', meaning: 'Does everything, and alone has the settings and Alpaca.' },
  MANAGER: { label: 'Manager', meaning: 'A trader who also runs the newsroom and reviews drafts.' },
  TRADER: { label: 'Trader', meaning: 'Researches, trades on paper and keeps a journal.' },
  ANALYST: {
    label: 'Analyst',
    meaning: 'Reads moves, drafts and market data, and changes nothing.',
  },
};
