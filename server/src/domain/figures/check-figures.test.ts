import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writtenFigure } from '../facts/fact-reading.ts';
import type { Fact, FactTopic, FactUnit } from '../facts/fact.ts';
import { checkFigures } from './check-figures.ts';

function fact(
  topic: FactTopic,
  key: string,
  label: string,
  unit: FactUnit,
  known: number | string,
): Fact {
  const [value, text] = typeof known === 'number' ? [known, null] : [null, known];
  const currency = unit === 'MONEY' ? 'USD' : null;
  return {
    topic,
    key,
    label,
    unit,
    value,
    text,
    currency,
    url: null,
    source: 'Test',
    asOf: 0,
    stale: false,
  };
}

const DESK = [
  fact('PRICE', 'close', 'Close on 2025-03-14', 'MONEY', 379.8),
  fact('PRICE', 'change1', '1-day change', 'CHANGE', -0.0503),
  fact('PRICE', 'change5', '5-day change', 'CHANGE', -0.0212),
  fact('PRICE', 'change21', '21-day change', 'CHANGE', 0.2437),
  fact('TECHNICAL', 'sma50', '50-day average', 'MONEY', 352.41),
  fact('TECHNICAL', 'gapToSma50', 'Close against the 50-day average', 'CHANGE', 0.0777),
  fact('TECHNICAL', 'sma200', '200-day average', 'MONEY', 391.16),
  fact('TECHNICAL', 'gapToSma200', 'Close against the 200-day average', 'CHANGE', -0.029),
  fact('TECHNICAL', 'rsi14', '14-day RSI', 'NUMBER', 61.27),
  fact('TECHNICAL', 'macd', 'MACD line', 'MONEY', -1.42),
  fact('TECHNICAL', 'yearHigh', '52-week high', 'MONEY', 441.9),
  fact('TECHNICAL', 'yearLow', '52-week low', 'MONEY', 270.15),
  fact('TECHNICAL', 'volatility20', '20-day volatility, annualised', 'FRACTION', 0.332),
  fact('TECHNICAL', 'volumeRatio', 'Volume over its 20-day median', 'NUMBER', 3.91),
  fact('FUNDAMENTAL', 'revenue', 'Revenue', 'MONEY', 95.36e9),
  fact('FUNDAMENTAL', 'netIncome', 'Net income', 'MONEY', -1.2e9),
  fact('FUNDAMENTAL', 'revenueGrowth', 'Revenue against a year earlier', 'CHANGE', 0.121),
  fact('FUNDAMENTAL', 'grossMargin', 'Gross margin', 'FRACTION', 0.462),
  fact('FUNDAMENTAL', 'priceToEarnings', 'Trailing P/E', 'NUMBER', 28.4),
  fact('MARKET', 'broadIndex', 'S&P 500 on 2025-03-14', 'NUMBER', 5870.62),
  fact('MARKET', 'broadIndexChange5', 'S&P 500 5-day change', 'CHANGE', 0.0131),
  fact('MARKET', 'volatility', 'VIX on 2025-03-14', 'NUMBER', 17.6),
  fact('MARKET', 'tenYearYield', '10-year yield on 2025-03-14', 'FRACTION', 0.04275),
  fact(
    'MARKET',
    'tenYearYieldChange21',
    '10-year yield 21-day change, in percentage points',
    'NUMBER',
    -0.25,
  ),
  fact('ACCOUNT', 'accountCash', 'Account cash', 'MONEY', 3300),
  fact(
    'NEWS',
    'headline1',
    'Headline of 2025-03-13',
    'TEXT',
    'Kestrel wins €2.46 billion order, cuts 1,200 jobs',
  ),
  fact('PROPOSAL', 'stop', 'Proposed stop', 'MONEY', 340),
  fact('PROPOSAL', 'condition1', 'Proposed level', 'MONEY', 352.41),
];

const keysIn = (text: string) => checkFigures(text, DESK).map((figure) => figure.fact?.key ?? '?');

describe('a right figure opens its fact', () => {
  it.each([
    ['It gained 24 % in a month, or 24.4%.', 'change21 change21'],
    ['Up about 25% this month.', 'change21'],
    ['Up over 20 per cent this month.', 'change21'],
    ['The shares FELL five per cent today.', 'change1'],
    ['A 5% drop on weak earnings.', 'change1'],
    ['After strong sales, Kestrel slid 5% to $379.80.', 'change1 close'],
    ['The change was \u22125.03\u202f%.', 'change1'],
    ['Down 5% today and 2% this week.', 'change1 change5'],
    ['It rose 24-25% in a month.', 'change21 change21'],
    ['The 52-week range is $270.15–$441.90.', 'yearLow yearHigh'],
    [
      'It trades 7.8% above its 50-day average of $352 but 2.9% below the 200-day.',
      'gapToSma50 sma50 gapToSma200',
    ],
    ['A close below 352.41 USD, the 50-day average.', 'sma50'],
    ['The RSI(14), at 61, is still below 70.', 'rsi14'],
    ['MACD is negative at 1.42, or -$1.42.', 'macd macd'],
    ['Volume ran at 3.9x normal, nearly four times its median.', 'volumeRatio volumeRatio'],
    ['Revenue was $95.4 billion, up 12%.', 'revenue revenueGrowth'],
    ['Sales of USD 95bn and a net loss of 1.2 billion dollars.', 'revenue netIncome'],
    ['Gross margin fell to **46%**.', 'grossMargin'],
    ['The shares trade at 28 times earnings.', 'priceToEarnings'],
    ['The S&P 500 added 1.3% this week to 5,871.', 'broadIndexChange5 broadIndex'],
    ['The 10-year yield eased 25 basis points to 4.275 %.', 'tenYearYieldChange21 tenYearYield'],
    ['The VIX is under 20.', 'volatility'],
    ['You have $3.3K in cash.', 'accountCash'],
    ['An order worth about 2.5 billion euros, and 1,200 layoffs.', 'headline1 headline1'],
    ['I would exit at $340.', 'stop'],
  ])('%s', (text, keys) => expect(keysIn(text).join(' ')).toBe(keys));
});

describe('a wrong figure is unsupported', () => {
  it.each([
    'You have $33K in cash.',
    'The stock JUMPED 5 % today.',
    'A 5% gain.',
    'The 1-day change is 5.03%.',
    'It gained 24.5% in a month.',
    'It gained 20% in a month.',
    'Up more than 25% this month.',
    'It rose 35% in a month.',
    'It rose 24% this week.',
    'It is 2.9% above its 200-day average.',
    'The 50-day average is $391.16.',
    'It closed at €379.80.',
    'It closed at $352.41.',
    'It closed at $340.',
    'Revenue was $95.4 million.',
    'Revenue grew 24%.',
    'Net income was $1.2B.',
    'The net margin is 46.2%.',
    'The stock rose 1.3% this week.',
    'The Nasdaq rose 1.31% this week.',
    'The 10-year yield is 0.4275 %.',
    'RSI is 70.',
    'RSI is 28.',
    'Volume was 39x normal.',
    'An order worth $2.46 billion.',
    'Support lies at $365.',
  ])('%s', (text) => expect(keysIn(text)).toEqual(['?']));
});

describe('a move, with the trader’s record', () => {
  const facts = [
    fact('MOVE', 'change', 'Change on 2025-01-27', 'CHANGE', -0.1697),
    fact('MOVE', 'benchmarkChange', 'Benchmark ^GSPC change', 'CHANGE', -0.0146),
    fact('TRADER', 'tradeCount', 'Trades', 'NUMBER', 24),
    fact('TRADER', 'winRate', 'Win rate', 'FRACTION', 0.4545),
    fact('TRADER', 'afterNews', 'Average loss after news', 'FRACTION', 0.061),
    fact('TRADER', 'result', 'Result of your panic sells', 'MONEY', -1204.5),
    fact('NEWS', 'headline1', 'Headline', 'TEXT', 'Kestrel sheds $589 billion'),
  ];

  it.each([
    ['Kestrel Income fell 16.97%, while the S&P 500 slipped 1.5%.', 'change benchmarkChange'],
    ['Earnings fears sent it down 17%, wiping out nearly $600B.', 'change headline1'],
    ['Of your 24 trades, 45.5% made money.', 'tradeCount winRate'],
    ['Your average loss after news is 6%, and you lost 1,204.50 USD.', 'afterNews result'],
    ['You made $1,204.50.', '?'],
    ['Kestrel dropped 6%.', '?'],
    ['The S&P 500 fell 17%.', '?'],
    ['It gained $589 billion.', '?'],
  ])('%s', (text, keys) => {
    expect(
      checkFigures(text, facts)
        .map((figure) => figure.fact?.key ?? '?')
        .join(' '),
    ).toBe(keys);
  });
});

describe('what is not a claim is left alone', () => {
  it.each([
    'On 2025-03-14, March 14, 2025, 14 March and 3/14/2025, at 9:30 or 4 pm, in Q1 FY2025.',
    '1. First\n2) Second\n(3) Third, for 3 reasons.',
    'The 20-, 50- and 200-day averages, over 5 trading days, near a 52-week high.',
    'The S&P 500, Nasdaq 100, a 10-K, RSI(14), MACD(12, 26, 9), 3M, H100, GPT-4 and iPhone 16.',
    '$KSTL, 7203.T and https://example.com/a/12?b=5%20c after a 3-for-1 split.',
    'RSI above 70 is overbought, and the 30 line is far off.',
    'Only 2 posts found, and one of them is 3rd-hand.',
  ])('%s', (text) => expect(checkFigures(text, DESK)).toEqual([]));
});

describe('for any input', () => {
  const SEEDED = { seed: 7, numRuns: 300 };
  const pieces = fc.constantFrom(
    ...'1|20|,000|.5|$|%|-| |K|to|İ|📈|five|\n|USD|x|(|RSI'.split('|'),
  );

  it('figures are in order, never overlap, and are as written', () => {
    const texts = fc.array(pieces, { maxLength: 60, size: 'max' }).map((parts) => parts.join(''));
    fc.assert(
      fc.property(texts, (text) => {
        let reached = 0;
        for (const figure of checkFigures(text, DESK)) {
          expect(figure.start).toBeGreaterThanOrEqual(reached);
          expect(figure.end).toBeGreaterThan(figure.start);
          expect(figure.text).toBe(text.slice(figure.start, figure.end));
          reached = figure.end;
        }
      }),
      SEEDED,
    );
  });

  it('a fact as the agents are told it supports itself, and not ten times itself', () => {
    const figures = fc.constantFrom(...DESK.filter(({ value }) => value !== null));
    fc.assert(
      fc.property(figures, fc.integer({ min: 10, max: 900 }), (base, percent) => {
        const told = { ...base, value: ((base.value ?? 0) * percent) / 100 };
        const supportAt = (value: number) =>
          checkFigures(`${told.label}: ${writtenFigure({ ...told, value })}`, [told]).at(-1)?.fact;
        expect(supportAt(told.value)).toBe(told);
        expect(supportAt(10 * told.value)).toBeNull();
      }),
      SEEDED,
    );
  });

  it('figures past the five hundredth are marked unread', () => {
    expect(keysIn('RSI is 61. '.repeat(501)).slice(-2)).toEqual(['rsi14', '?']);
  });

  it('an endless number is one unsupported figure', () => {
    expect(keysIn(`about ${'9'.repeat(50_000)}%`)).toEqual(['?']);
  });
});
