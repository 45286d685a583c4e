import { anyOf } from '../text/patterns.ts';

export type Market = 'broad' | 'tech';

const BROAD = anyOf('s&p, spx, gspc, broad(?:er)?, wider market');
const TECH = anyOf('nasdaq, ixic, tech(?:nology)?[ -](?:index|heavy|gauge|benchmark|stocks)');
const MARKET = new RegExp(
  String.raw`\b(?:(${BROAD})|(${TECH})|(?<!(?:tech|broad|volatility|strength|fear) )(?:index|indices|indexes|benchmark)|the (?:stock )?market(?! cap| value))\b`,
  'gu',
);

/** "The index" and "the market" may be either, unless one is named. */
export function marketsIn(plain: string): Market[] {
  const matches = [...plain.matchAll(MARKET)];
  const named = matches.flatMap(([, broad, tech]): Market[] => {
    if (broad) return ['broad'];
    return tech ? ['tech'] : [];
  });
  return named.length === 0 && matches.length > 0 ? ['broad', 'tech'] : named;
}

const COUNTS = new Map(
  Object.entries({
    one: 1,
    two: 2,
    three: 3,
    four: 4,
    five: 5,
    six: 6,
    ten: 10,
    twelve: 12,
    twenty: 20,
    'twenty-one': 21,
    fifty: 50,
    sixty: 60,
    'sixty-three': 63,
  }),
);
const TRADING_DAYS: Record<string, number> = { week: 5, month: 21, quarter: 63, year: 252 };
const PERIOD = new RegExp(
  String.raw`\b(?:(\d{1,3}|${[...COUNTS.keys()].join('|')})[ -]?(?:trading[ -])?(d|day|session|week|month|year)s?` +
    String.raw`|(week|month|quarter|year)(?:ly)?|(?:[se]ma ?\(?|over (?=\d+ *$)|(?=\d+-[ ,]))(\d{1,3})|today|yesterday|daily|overnight|session|day)\b`,
  'gu',
);

/** The spans of time that the words name, in trading days. */
export function periodsIn(plain: string): number[] {
  return [...plain.matchAll(PERIOD)].map(([, count = '1', counted, named, bare]) => {
    if (bare) return Number(bare);
    return (COUNTS.get(count) ?? Number(count)) * (TRADING_DAYS[counted ?? named ?? ''] ?? 1);
  });
}

/** Seven, thirty and ninety calendar days are a week, a month and a quarter of trading. */
const LONGEST_SAME_PERIOD = 1.5;

export function isSamePeriod(said: number, days: number): boolean {
  return said >= 0.9 * days && said <= LONGEST_SAME_PERIOD * days;
}
