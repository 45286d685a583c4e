import type { QuotaPeriod } from '../../domain/sources/quota.ts';
import type { SourceState } from '../../domain/sources/source-status.ts';
import type { Need, Vendor } from '../../domain/sources/vendors.ts';
import { describedEnum } from '../enums.ts';

export const NeedEnum = describedEnum<Need>('DataNeed', 'A kind of data that sources supply.', {
  PRICES: 'Daily price history.',
  QUOTES: 'The latest price.',
  CRYPTO_CANDLES: 'Candles of coins.',
  FUNDAMENTALS: "A company's reported figures.",
  NEWS: 'Headlines and articles.',
  SOCIAL_POSTS: 'Posts on Reddit and StockTwits.',
  FORECAST: "A forecast over a run's horizon.",
});

export const StateEnum = describedEnum<SourceState>('SourceState', 'How a source stands now.', {
  NO_KEY: 'It is skipped, for want of its key.',
  OFFLINE: '`OFFLINE` switches it off.',
  FOLDER: '`MARKET_DATA_DIR` switches it off.',
  UNTRIED: 'It is ready, and has not been asked with this key.',
  WORKING: 'It is ready, and has answered.',
  FAILING: 'Its last request failed. It is still asked.',
  RESTING: 'It failed or asked for fewer requests, and is not asked for a while.',
  KEY_REFUSED: 'It refused its key.',
  QUOTA_SPENT: "Its quota for a day or longer is used up, by Candor's count or by its own word.",
});

export const PeriodEnum = describedEnum<QuotaPeriod>('QuotaPeriod', 'A rolling window.', {
  SECOND: 'One second.',
  MINUTE: 'One minute.',
  QUARTER_HOUR: '15 minutes.',
  DAY: '24 hours.',
  MONTH: '31 days.',
});

export const TestBasisEnum = describedEnum<Vendor['testedAgainst']>(
  'SourceTestBasis',
  "What a source's adapter was tested against, in place of the live service.",
  {
    RECORDINGS: 'Recorded replies.',
    EXAMPLES: "The vendor's own examples.",
    FACT_SHEET: 'A server written from a description of its API.',
  },
);
