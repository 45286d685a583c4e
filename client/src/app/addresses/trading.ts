import { createRoute } from '@tanstack/react-router';
import * as z from 'zod/mini';
import { lenient, text } from './parameters.ts';
import { getParentRoute, page } from './root.ts';

const newsletter = createRoute({
  getParentRoute,
  path: '/newsletter',
  validateSearch: z.object({
    section: lenient(z.enum(['HOLDINGS', 'WATCHLIST', 'OTHER'])),
    strength: lenient(z.enum(['MODERATE', 'STRONG'])),
    unread: lenient(z.literal('true')),
    takes: lenient(z.literal('true')),
  }),
  component: page(() => import('../../routes/newsletter.tsx')),
});
const terminal = createRoute({
  getParentRoute,
  path: '/terminal',
  validateSearch: z.object({ range: text, side: lenient(z.enum(['BUY', 'SELL'])) }),
  component: page(() => import('../../routes/terminal.tsx')),
});
const review = createRoute({
  getParentRoute,
  path: '/review/$decisionId',
  remountDeps: ({ params }) => params,
  component: page(() => import('../../routes/review.tsx')),
});
const portfolio = createRoute({
  getParentRoute,
  path: '/portfolio',
  validateSearch: z.object({
    account: lenient(z.enum(['real', 'demo'])),
    history: lenient(z.enum(['ledger'])),
  }),
  component: page(() => import('../../routes/portfolio.tsx')),
});
const alerts = createRoute({
  getParentRoute,
  path: '/alerts',
  component: page(() => import('../../routes/alerts.tsx')),
});
const autopilot = createRoute({
  getParentRoute,
  path: '/autopilot',
  component: page(() => import('../../routes/autopilot.tsx')),
});
const autopilotSession = createRoute({
  getParentRoute,
  path: '/autopilot/$id',
  remountDeps: ({ params }) => params,
  component: page(() => import('../../routes/autopilot-session.tsx')),
});

export const TRADING_ROUTES = [
  newsletter,
  terminal,
  review,
  portfolio,
  alerts,
  autopilot,
  autopilotSession,
] as const;
