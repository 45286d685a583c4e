import { createRoute } from '@tanstack/react-router';
import * as z from 'zod/mini';
import { depth, lenient, outlook, text } from './parameters.ts';
import { getParentRoute, page } from './root.ts';

const home = createRoute({
  getParentRoute,
  path: '/',
  component: page(() => import('../../routes/home.tsx')),
});
const symbol = createRoute({
  getParentRoute,
  path: '/symbols/$symbol',
  validateSearch: z.object({ range: text }),
  remountDeps: ({ params }) => params,
  component: page(() => import('../../routes/symbol.tsx')),
});
const analyze = createRoute({
  getParentRoute,
  path: '/analyze',
  validateSearch: z.object({
    symbols: text,
    depth,
    outlook,
    asOf: lenient(z.iso.datetime({ local: true, precision: -1 })),
    incognito: text,
    fresh: text,
  }),
  component: page(() => import('../../routes/analyze.tsx')),
});
const discover = createRoute({
  getParentRoute,
  path: '/discover',
  validateSearch: z.object({
    market: lenient(z.enum(['real', 'demo'])),
    outlook,
    depth,
    incognito: text,
  }),
  component: page(() => import('../../routes/discover.tsx')),
});
const explain = createRoute({
  getParentRoute,
  path: '/explain',
  validateSearch: z.object({ date: lenient(z.iso.date()), personas: text, fresh: text }),
  component: page(() => import('../../routes/explain.tsx')),
});
const runs = createRoute({
  getParentRoute,
  path: '/runs',
  validateSearch: z.object({
    search: text,
    kind: lenient(z.enum(['ANALYZE', 'EXPLAIN'])),
    status: lenient(z.enum(['QUEUED', 'RUNNING', 'COMPLETED', 'FAILED', 'CANCELLED'])),
    action: lenient(z.enum(['BUY', 'HOLD', 'SELL'])),
    depth,
    engine: lenient(z.enum(['MODEL', 'RULES'])),
    sort: lenient(z.enum(['CREATED_AT', 'SYMBOL', 'COST'])),
    direction: lenient(z.enum(['ASC', 'DESC'])),
  }),
  component: page(() => import('../../routes/runs.tsx')),
});
const run = createRoute({
  getParentRoute,
  path: '/runs/$id',
  validateSearch: z.object({ facts: text }),
  remountDeps: ({ params }) => params,
  component: page(() => import('../../routes/run.tsx')),
});
const trackRecord = createRoute({
  getParentRoute,
  path: '/track-record',
  validateSearch: z.object({
    record: lenient(z.enum(['REAL', 'REPLAY', 'PRACTICE', 'SIMULATED'])),
    action: lenient(z.enum(['BUY', 'HOLD', 'SELL'])),
    status: lenient(z.enum(['GRADED', 'UNGRADED'])),
  }),
  component: page(() => import('../../routes/track-record.tsx')),
});
const backtests = createRoute({
  getParentRoute,
  path: '/backtests',
  validateSearch: z.object({
    symbols: text,
    from: lenient(z.iso.date()),
    to: lenient(z.iso.date()),
    step: lenient(z.enum(['DAY', 'WEEK', 'MONTH'])),
    engine: lenient(z.enum(['MODEL', 'RULES'])),
    depth,
    outlook,
    news: text,
    commission: text,
    slippage: text,
  }),
  component: page(() => import('../../routes/backtests.tsx')),
});
const backtest = createRoute({
  getParentRoute,
  path: '/backtests/$id',
  validateSearch: z.object({ call: lenient(z.enum(['BUY', 'HOLD', 'SELL', 'FAILED'])) }),
  remountDeps: ({ params }) => params,
  component: page(() => import('../../routes/backtest.tsx')),
});
const backtestDecision = createRoute({
  getParentRoute,
  path: '/backtests/decisions/$id',
  validateSearch: z.object({ facts: text }),
  remountDeps: ({ params }) => params,
  component: page(() => import('../../routes/backtest-decision.tsx')),
});

export const RESEARCH_ROUTES = [
  home,
  symbol,
  analyze,
  discover,
  explain,
  runs,
  run,
  trackRecord,
  backtests,
  backtest,
  backtestDecision,
] as const;
