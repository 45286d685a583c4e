import type { Role, Scope } from '../../domain/access/scopes.ts';
import { describedEnum } from '../enums.ts';

export const RoleEnum = describedEnum<Role>(
  'Role',
  "What a user may do. None sees another's private data.",
  {
    OWNER: 'Every scope, and the Alpaca account. There is one.',
    MANAGER: 'A trader who also runs the newsroom.',
    TRADER: 'Researches, trades on the built-in broker and keeps a journal.',
    ANALYST: 'Reads, and sets up webhooks of their own.',
  },
);

export const ScopeEnum = describedEnum<Scope>(
  'Scope',
  'What a role allows, and what an API key can be narrowed to.',
  {
    READ: 'Queries and subscriptions. Every role and key has it.',
    RESEARCH: 'Runs, backtests, the watchlist, alerts and read marks.',
    TRADE: 'Paper orders and accounts, and the autopilot.',
    JOURNAL: 'Trades, imports, chat, memories and preferences.',
    NEWSROOM: 'Scans, drafts, personas and coverage.',
    WEBHOOKS: "The user's own webhooks.",
    ADMIN:
      "The server's settings, everyone's spending and the practice clock. Only the owner has it.",
  },
);
