import { createRoute } from '@tanstack/react-router';
import * as z from 'zod/mini';
import { lenient, text } from './parameters.ts';
import { getParentRoute, page } from './root.ts';

const newsroom = createRoute({
  getParentRoute,
  path: '/newsroom',
  component: page(() => import('../../routes/newsroom.tsx')),
});
const moves = createRoute({
  getParentRoute,
  path: '/moves',
  component: page(() => import('../../routes/moves.tsx')),
});
const move = createRoute({
  getParentRoute,
  path: '/moves/$id',
  remountDeps: ({ params }) => params,
  component: page(() => import('../../routes/move.tsx')),
});
const drafts = createRoute({
  getParentRoute,
  path: '/drafts',
  validateSearch: z.object({
    status: lenient(z.enum(['PENDING', 'APPROVED', 'DECLINED'])),
    persona: text,
    platform: lenient(z.enum(['X', 'LINKEDIN'])),
  }),
  component: page(() => import('../../routes/drafts.tsx')),
});
const personas = createRoute({
  getParentRoute,
  path: '/personas',
  validateSearch: z.object({ persona: text, move: text }),
  component: page(() => import('../../routes/personas.tsx')),
});

export const MANAGER_ROUTES = [newsroom, moves, move, drafts, personas] as const;
