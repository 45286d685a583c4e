import type {
  DataNeed,
  QuotaPeriod,
  SourceState,
  SourceStatusFragment,
} from '../../api/generated.ts';
import { formatInstant } from '../../finance/dates.ts';
import type { Look } from '../../ui/tag.tsx';

export const NEEDS: Record<DataNeed, string> = {
  PRICES: 'Price history',
  QUOTES: 'Quotes',
  CRYPTO_CANDLES: 'Crypto candles',
  FUNDAMENTALS: 'Fundamentals',
  NEWS: 'News',
  SOCIAL_POSTS: 'Social posts',
  FORECAST: 'Forecast',
};

/** Where there is more to it than that the first answer wins. */
export const ORDER_NOTES: Partial<Record<DataNeed, string>> = {
  NEWS: 'Merged, without duplicates. Yahoo and Finnhub are always asked, NewsData.io and Alpha Vantage while coverage is thin, and MediaStack only when no other has a story.',
  SOCIAL_POSTS: 'Reddit and StockTwits, at the Max depth. Never in a replay.',
  FORECAST: 'A replay uses only the local trend.',
};

export const STATES: Record<SourceState, Look> = {
  NO_KEY: { label: 'No key', tone: 'neutral' },
  OFFLINE: { label: 'Switched off', tone: 'neutral' },
  FOLDER: { label: 'Switched off', tone: 'neutral' },
  UNTRIED: { label: 'Ready', tone: 'gain' },
  WORKING: { label: 'Ready', tone: 'gain' },
  FAILING: { label: 'Failing', tone: 'orange' },
  RESTING: { label: 'Resting', tone: 'amber' },
  KEY_REFUSED: { label: 'Key refused', tone: 'loss' },
  QUOTA_SPENT: { label: 'Quota used up', tone: 'amber' },
};

export const PERIODS: Record<QuotaPeriod, string> = {
  SECOND: 'a second',
  MINUTE: 'a minute',
  QUARTER_HOUR: 'in 15 minutes',
  DAY: 'a day',
  MONTH: 'a month',
};

export const isUnused = (state: SourceState) => ['NO_KEY', 'OFFLINE', 'FOLDER'].includes(state);

/** What its state means for the user; null where the tag says it all. */
export function meaningOf({ state, restsUntil, quotas }: SourceStatusFragment): string | null {
  const resets = quotas.flatMap(({ remaining, resetsAt }) => (remaining === 0 && resetsAt) || []);
  const until = restsUntil ?? resets.toSorted().at(-1);
  const wait = until ? `Not asked until ${formatInstant(until)}.` : null;
  const meanings: Record<SourceState, string | null> = {
    NO_KEY: 'Skipped until it has a key.',
    OFFLINE: 'OFFLINE is set, so it is not asked.',
    FOLDER: 'MARKET_DATA_DIR is set, so your folder answers in its place.',
    UNTRIED: null,
    WORKING: null,
    FAILING: 'Its last request failed. It will be asked again.',
    RESTING: wait,
    KEY_REFUSED: 'A new key is tried at once.',
    QUOTA_SPENT: wait,
  };
  return meanings[state];
}
