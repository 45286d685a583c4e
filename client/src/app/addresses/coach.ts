import { createRoute } from '@tanstack/react-router';
import * as z from 'zod/mini';
import { lenient, text } from './parameters.ts';
import { getParentRoute, page } from './root.ts';

const journal = createRoute({
  getParentRoute,
  path: '/journal',
  validateSearch: z.object({
    view: lenient(z.enum(['round-trips', 'holdings'])),
    trade: text,
    search: text,
    account: text,
    side: lenient(z.enum(['BUY', 'SELL'])),
    tag: lenient(z.enum(['REVENGE_TRADE', 'PANIC_SELL', 'FOMO_BUY', 'DISCIPLINED'])),
    outcome: lenient(z.enum(['WIN', 'LOSS', 'OPEN', 'UNKNOWN'])),
    from: lenient(z.iso.date()),
    to: lenient(z.iso.date()),
    source: lenient(z.enum(['IMPORTED', 'TYPED', 'PAPER'])),
    import: text,
    sort: lenient(z.enum(['DATE', 'RESULT'])),
    direction: lenient(z.enum(['ASC', 'DESC'])),
  }),
  component: page(() => import('../../routes/journal.tsx')),
});
const importing = createRoute({
  getParentRoute,
  path: '/import',
  component: page(() => import('../../routes/import.tsx')),
});
const habits = createRoute({
  getParentRoute,
  path: '/profile',
  validateSearch: z.object({
    currency: text,
    month: lenient(z.string().check(z.regex(/^\d{4}-(0[1-9]|1[0-2])$/))),
  }),
  component: page(() => import('../../routes/habits.tsx')),
});
const chat = createRoute({
  getParentRoute,
  path: '/chat',
  component: page(() => import('../../routes/chat.tsx')),
});
const memory = createRoute({
  getParentRoute,
  path: '/memory',
  validateSearch: z.object({ search: text }),
  component: page(() => import('../../routes/memory.tsx')),
});

export const COACH_ROUTES = [journal, importing, habits, chat, memory] as const;
