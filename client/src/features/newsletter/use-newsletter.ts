import { useSearch } from '@tanstack/react-router';
import { useFeedRevision } from '../../api/feed.tsx';
import { useNewsletterQuery, type NewsletterSection } from '../../api/generated.ts';
import { useRecordRefresh } from '../../api/refresh.ts';
import { usePage } from '../../ui/pager.tsx';
import { useSetSearch } from '../../ui/url-state.ts';
import { useCardRevision } from './unread-count.tsx';

export const PAGE_SIZE = 15;

export const SECTIONS: Record<NewsletterSection, string> = {
  HOLDINGS: 'Holdings',
  WATCHLIST: 'Watchlist',
  OTHER: 'Other moves',
};

export function useFilters() {
  const { section, unread, symbol, strength, takes } = useSearch({ from: '/newsletter' });
  const setSearch = useSetSearch();
  const filters = { section, unread, symbol, strength, takes };
  const change = (changed: Partial<typeof filters>) =>
    void setSearch({ ...changed, after: undefined });
  return {
    filters,
    filtered: Object.values(filters).some(Boolean),
    change,
    clear: () => change(Object.fromEntries(Object.keys(filters).map((name) => [name, undefined]))),
  };
}

export function useNewsletter() {
  const { section, unread, symbol, strength, takes } = useFilters().filters;
  const variables = {
    ...usePage(PAGE_SIZE),
    section,
    symbol,
    leastStrength: strength,
    unread: unread ? true : undefined,
    hasTakes: takes ? true : undefined,
  };
  // Coaching has no topic of its own: it arrives with a run's events.
  const revision = useCardRevision() + useFeedRevision('RUN', 'NEWSROOM');
  return useRecordRefresh(useNewsletterQuery({ variables }), revision);
}
