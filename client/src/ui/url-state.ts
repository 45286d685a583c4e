import { useNavigate, type useSearch, type RegisteredRouter } from '@tanstack/react-router';

type Search = ReturnType<typeof useSearch<RegisteredRouter, undefined, false>>;

/** Changes some of the URL's parameters in place. `push` makes it a step for the Back button. */
export function useSetSearch() {
  const navigate = useNavigate();
  return (change: Search, { push = false, keepScroll = false } = {}) =>
    navigate({
      to: '.',
      search: (now) => ({ ...now, ...change }),
      replace: !push,
      resetScroll: push && !keepScroll,
    });
}

export const listIn = (parameter: string | undefined): string[] =>
  parameter?.split(',').filter(Boolean) ?? [];

export const listParameter = (items: readonly string[]): string | undefined =>
  items.join(',') || undefined;
