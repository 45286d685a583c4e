import type {
  DiscoveryMarket,
  Filter,
  LeftOutReason,
  ScorePartKind,
} from '../../domain/discovery/ranking.ts';
import { describedEnum } from '../enums.ts';

export const DiscoveryMarketEnum = describedEnum<DiscoveryMarket>(
  'DiscoveryMarket',
  'Where companies are sought.',
  { REAL: 'Yahoo Finance, or the market data folder.', DEMO: 'The simulated demo market.' },
);

const FILTER_RULES: Record<Filter, string> = {
  US_COMPANY: 'It must be the ordinary share of a company listed in the US.',
  MARKET_VALUE: 'Its market value must be from 1 to 50 billion USD.',
  LIQUIDITY: 'It must cost 5 USD or more, and trade 10 million USD or more a day.',
  REVENUE: 'Its revenue must be 100 million USD or more a year.',
  REVENUE_GROWTH: 'Its revenue must be higher than a year before.',
};

export const FilterEnum = describedEnum('DiscoveryFilter', 'A rule of the screen.', FILTER_RULES);

export const LeftOutReasonEnum = describedEnum<LeftOutReason>(
  'DiscoveryOmissionReason',
  'The first rule that a symbol broke, or why it could not be judged.',
  {
    ...FILTER_RULES,
    PRICE_HISTORY: 'It lacks seven months of daily prices, or has stopped trading.',
    SHORTLIST: 'It was not measured, since the number of requests has a bound.',
    UNAVAILABLE: 'Its prices could not be read.',
  },
);

export const ScorePartKindEnum = describedEnum<ScorePartKind>(
  'DiscoveryScorePartKind',
  'One of the ideas that a score rests on, and what its `value` is. More is better in each.',
  {
    MOMENTUM:
      'The return per month over the 3 and 6 months before the latest month, weighted by the outlook, as a fraction (Jegadeesh and Titman 1993).',
    SMOOTHNESS:
      'The share of days that rose less the share that fell, from -1 to 1, over the same months with the same weights (Da, Gurun and Warachka 2014).',
    NEAR_HIGH:
      'The last close over the highest close of 52 weeks, from 0 to 1 (George and Hwang 2004).',
    SCALED_MOMENTUM:
      'Twelve times `MOMENTUM`, over the annual volatility (Barroso and Santa-Clara 2015).',
  },
);
