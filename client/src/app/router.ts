import {
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent,
} from '@tanstack/react-router';
import * as z from 'zod/mini';
import { Loading } from '../ui/loaded.tsx';
import { Crashed, NotFound } from './dead-ends.tsx';
import { Shell } from './shell.tsx';

/** A parameter that is missing or malformed falls back to the page's default. */
const lenient = <Schema extends z.ZodMiniType>(schema: Schema) =>
  // oxlint-disable-next-line promise/valid-params -- this is zod's catch, not a promise's.
  z.catch(z.optional(schema), undefined);
const text = lenient(z.string());

/** Other desks' names for the same depths, so that their links and habits carry over. */
const DEPTH_ALIASES = new Map([
  ['MEDIUM', 'PRO'],
  ['EXPERT', 'MAX'],
]);
const depthName = z.transform((given: string) => {
  const name = given.toUpperCase();
  return DEPTH_ALIASES.get(name) ?? name;
});
const depth = lenient(z.pipe(z.pipe(z.string(), depthName), z.enum(['FAST', 'PRO', 'MAX'])));

const root = createRootRoute({
  component: Shell,
  validateSearch: z.object({
    open: text,
    after: text,
    symbol: text,
    by: lenient(z.enum(['ACTION', 'DEPTH', 'MODEL', 'ANALYST'])),
  }),
});
const getParentRoute = () => root;

const home = createRoute({
  getParentRoute,
  path: '/',
  component: lazyRouteComponent(() => import('../routes/home.tsx')),
});
const analyze = createRoute({
  getParentRoute,
  path: '/analyze',
  validateSearch: z.object({
    symbols: text,
    depth,
    outlook: lenient(z.enum(['DAY', 'WEEK', 'MONTH'])),
    asOf: lenient(z.iso.datetime({ local: true, precision: -1 })),
    incognito: text,
    fresh: text,
  }),
  component: lazyRouteComponent(() => import('../routes/analyze.tsx')),
});
const discover = createRoute({
  getParentRoute,
  path: '/discover',
  validateSearch: z.object({
    market: lenient(z.enum(['real', 'demo'])),
    outlook: lenient(z.enum(['DAY', 'WEEK', 'MONTH'])),
    depth,
    incognito: text,
  }),
  component: lazyRouteComponent(() => import('../routes/discover.tsx')),
});
const explain = createRoute({
  getParentRoute,
  path: '/explain',
  validateSearch: z.object({ date: lenient(z.iso.date()), personas: text, fresh: text }),
  component: lazyRouteComponent(() => import('../routes/explain.tsx')),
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
  component: lazyRouteComponent(() => import('../routes/runs.tsx')),
});
const run = createRoute({
  getParentRoute,
  path: '/runs/$id',
  validateSearch: z.object({ facts: text }),
  remountDeps: ({ params }) => params,
  component: lazyRouteComponent(() => import('../routes/run.tsx')),
});
const trackRecord = createRoute({
  getParentRoute,
  path: '/track-record',
  validateSearch: z.object({
    record: lenient(z.enum(['REAL', 'REPLAY', 'PRACTICE', 'SIMULATED'])),
    action: lenient(z.enum(['BUY', 'HOLD', 'SELL'])),
    status: lenient(z.enum(['GRADED', 'UNGRADED'])),
  }),
  component: lazyRouteComponent(() => import('../routes/track-record.tsx')),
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
    outlook: lenient(z.enum(['DAY', 'WEEK', 'MONTH'])),
    news: text,
    commission: text,
    slippage: text,
  }),
  component: lazyRouteComponent(() => import('../routes/backtests.tsx')),
});
const backtest = createRoute({
  getParentRoute,
  path: '/backtests/$id',
  validateSearch: z.object({ call: lenient(z.enum(['BUY', 'HOLD', 'SELL', 'FAILED'])) }),
  remountDeps: ({ params }) => params,
  component: lazyRouteComponent(() => import('../routes/backtest.tsx')),
});
const backtestDecision = createRoute({
  getParentRoute,
  path: '/backtests/decisions/$id',
  validateSearch: z.object({ facts: text }),
  remountDeps: ({ params }) => params,
  component: lazyRouteComponent(() => import('../routes/backtest-decision.tsx')),
});
const terminal = createRoute({
  getParentRoute,
  path: '/terminal',
  validateSearch: z.object({ range: text, side: lenient(z.enum(['BUY', 'SELL'])) }),
  component: lazyRouteComponent(() => import('../routes/terminal.tsx')),
});
const review = createRoute({
  getParentRoute,
  path: '/review/$decisionId',
  remountDeps: ({ params }) => params,
  component: lazyRouteComponent(() => import('../routes/review.tsx')),
});
const portfolio = createRoute({
  getParentRoute,
  path: '/portfolio',
  validateSearch: z.object({
    account: lenient(z.enum(['real', 'demo'])),
    history: lenient(z.enum(['ledger'])),
  }),
  component: lazyRouteComponent(() => import('../routes/portfolio.tsx')),
});
const alerts = createRoute({
  getParentRoute,
  path: '/alerts',
  component: lazyRouteComponent(() => import('../routes/alerts.tsx')),
});
const autopilot = createRoute({
  getParentRoute,
  path: '/autopilot',
  component: lazyRouteComponent(() => import('../routes/autopilot.tsx')),
});
const autopilotSession = createRoute({
  getParentRoute,
  path: '/autopilot/$id',
  remountDeps: ({ params }) => params,
  component: lazyRouteComponent(() => import('../routes/autopilot-session.tsx')),
});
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
  component: lazyRouteComponent(() => import('../routes/journal.tsx')),
});
const profile = createRoute({
  getParentRoute,
  path: '/profile',
  validateSearch: z.object({
    currency: text,
    month: lenient(z.string().check(z.regex(/^\d{4}-(0[1-9]|1[0-2])$/))),
  }),
  component: lazyRouteComponent(() => import('../routes/profile.tsx')),
});
const chat = createRoute({
  getParentRoute,
  path: '/chat',
  component: lazyRouteComponent(() => import('../routes/chat.tsx')),
});
const memory = createRoute({
  getParentRoute,
  path: '/memory',
  validateSearch: z.object({ search: text }),
  component: lazyRouteComponent(() => import('../routes/memory.tsx')),
});
const importing = createRoute({
  getParentRoute,
  path: '/import',
  component: lazyRouteComponent(() => import('../routes/import.tsx')),
});
const newsroom = createRoute({
  getParentRoute,
  path: '/newsroom',
  component: lazyRouteComponent(() => import('../routes/newsroom.tsx')),
});
const moves = createRoute({
  getParentRoute,
  path: '/moves',
  component: lazyRouteComponent(() => import('../routes/moves.tsx')),
});
const move = createRoute({
  getParentRoute,
  path: '/moves/$id',
  remountDeps: ({ params }) => params,
  component: lazyRouteComponent(() => import('../routes/move.tsx')),
});
const drafts = createRoute({
  getParentRoute,
  path: '/drafts',
  validateSearch: z.object({
    status: lenient(z.enum(['PENDING', 'APPROVED', 'DECLINED'])),
    persona: text,
    platform: lenient(z.enum(['X', 'LINKEDIN'])),
  }),
  component: lazyRouteComponent(() => import('../routes/drafts.tsx')),
});
const newsletter = createRoute({
  getParentRoute,
  path: '/newsletter',
  validateSearch: z.object({
    section: lenient(z.enum(['HOLDINGS', 'WATCHLIST', 'OTHER'])),
    strength: lenient(z.enum(['MODERATE', 'STRONG'])),
    unread: lenient(z.literal('true')),
    takes: lenient(z.literal('true')),
  }),
  component: lazyRouteComponent(() => import('../routes/newsletter.tsx')),
});
const personas = createRoute({
  getParentRoute,
  path: '/personas',
  validateSearch: z.object({ persona: text, move: text }),
  component: lazyRouteComponent(() => import('../routes/personas.tsx')),
});
const usage = createRoute({
  getParentRoute,
  path: '/usage',
  component: lazyRouteComponent(() => import('../routes/usage.tsx')),
});
const sources = createRoute({
  getParentRoute,
  path: '/sources',
  component: lazyRouteComponent(() => import('../routes/sources.tsx')),
});
const webhooks = createRoute({
  getParentRoute,
  path: '/webhooks',
  validateSearch: z.object({ log: text, failed: lenient(z.literal('true')) }),
  component: lazyRouteComponent(() => import('../routes/webhooks.tsx')),
});
const keys = createRoute({
  getParentRoute,
  path: '/keys',
  component: lazyRouteComponent(() => import('../routes/keys.tsx')),
});
const people = createRoute({
  getParentRoute,
  path: '/people',
  component: lazyRouteComponent(() => import('../routes/people.tsx')),
});
const account = createRoute({
  getParentRoute,
  path: '/account',
  validateSearch: z.object({ deleted: lenient(z.literal('true')) }),
  component: lazyRouteComponent(() => import('../routes/account.tsx')),
});
const settings = createRoute({
  getParentRoute,
  path: '/settings',
  validateSearch: z.object({ group: text, search: text, field: text }),
  component: lazyRouteComponent(() => import('../routes/settings.tsx')),
});
const setup = createRoute({
  getParentRoute,
  path: '/setup',
  component: lazyRouteComponent(() => import('../routes/setup.tsx')),
});

export const router = createRouter({
  routeTree: root.addChildren([
    home,
    analyze,
    discover,
    explain,
    runs,
    run,
    trackRecord,
    backtests,
    backtest,
    backtestDecision,
    terminal,
    review,
    portfolio,
    alerts,
    autopilot,
    autopilotSession,
    journal,
    importing,
    profile,
    chat,
    memory,
    newsroom,
    moves,
    move,
    drafts,
    newsletter,
    personas,
    usage,
    settings,
    setup,
    sources,
    webhooks,
    keys,
    people,
    account,
  ]),
  defaultPreload: 'intent',
  scrollRestoration: true,
  defaultPendingComponent: Loading,
  defaultErrorComponent: Crashed,
  defaultNotFoundComponent: NotFound,
  // Plain strings: the default reads JSON, which would make a number of the symbol 7203.
  parseSearch: (query) => Object.fromEntries(new URLSearchParams(query)),
  stringifySearch(search) {
    const set = Object.entries(search).filter(
      (entry): entry is [string, string] => typeof entry[1] === 'string',
    );
    return set.length > 0 ? `?${new URLSearchParams(set).toString()}` : '';
  },
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}
