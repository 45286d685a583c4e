import { createRootRoute, lazyRouteComponent } from '@tanstack/react-router';
import type { FunctionComponent } from 'react';
import * as z from 'zod/mini';
import { orReload } from '../../ui/lazy-part.tsx';
import { Shell } from '../shell.tsx';
import { lenient, text } from './parameters.ts';

export const root = createRootRoute({
  component: Shell,
  validateSearch: z.object({
    open: text,
    after: text,
    symbol: text,
    by: lenient(z.enum(['ACTION', 'DEPTH', 'MODEL', 'ANALYST'])),
  }),
});
export const getParentRoute = () => root;

/** A page's code is fetched when a link to it is pointed at or followed. */
export const page = (load: () => Promise<{ default: FunctionComponent }>) =>
  lazyRouteComponent(orReload(load));
