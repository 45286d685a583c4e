import { createRouter } from '@tanstack/react-router';
import { Loading } from '../ui/loaded.tsx';
import { COACH_ROUTES } from './addresses/coach.ts';
import { DESK_ROUTES } from './addresses/desk.ts';
import { MANAGER_ROUTES } from './addresses/manager.ts';
import { RESEARCH_ROUTES } from './addresses/research.ts';
import { TRADING_ROUTES } from './addresses/trading.ts';
import { root } from './addresses/root.ts';
import { Crashed, NotFound } from './dead-ends.tsx';

export const router = createRouter({
  routeTree: root.addChildren([
    ...RESEARCH_ROUTES,
    ...TRADING_ROUTES,
    ...COACH_ROUTES,
    ...MANAGER_ROUTES,
    ...DESK_ROUTES,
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
