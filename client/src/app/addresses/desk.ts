import { createRoute } from '@tanstack/react-router';
import * as z from 'zod/mini';
import { lenient, text } from './parameters.ts';
import { getParentRoute, page } from './root.ts';

const usage = createRoute({
  getParentRoute,
  path: '/usage',
  component: page(() => import('../../routes/usage.tsx')),
});
const settings = createRoute({
  getParentRoute,
  path: '/settings',
  validateSearch: z.object({ group: text, search: text, field: text }),
  component: page(() => import('../../routes/settings.tsx')),
});
const setup = createRoute({
  getParentRoute,
  path: '/setup',
  component: page(() => import('../../routes/setup.tsx')),
});
const sources = createRoute({
  getParentRoute,
  path: '/sources',
  component: page(() => import('../../routes/sources.tsx')),
});
const webhooks = createRoute({
  getParentRoute,
  path: '/webhooks',
  validateSearch: z.object({ log: text, failed: lenient(z.literal('true')) }),
  component: page(() => import('../../routes/webhooks.tsx')),
});
const keys = createRoute({
  getParentRoute,
  path: '/keys',
  component: page(() => import('../../routes/keys.tsx')),
});
const people = createRoute({
  getParentRoute,
  path: '/people',
  component: page(() => import('../../routes/people.tsx')),
});
const account = createRoute({
  getParentRoute,
  path: '/account',
  validateSearch: z.object({ deleted: lenient(z.literal('true')) }),
  component: page(() => import('../../routes/account.tsx')),
});

export const DESK_ROUTES = [
  usage,
  settings,
  setup,
  sources,
  webhooks,
  keys,
  people,
  account,
] as const;
