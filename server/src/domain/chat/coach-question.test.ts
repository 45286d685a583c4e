import { expect, test } from 'vitest';
import { matchRecord } from '../trades/matching.ts';
import type { StoredTrade } from '../trades/trade.ts';
import { finish } from '../work/work.ts';
import { isStatement, readQuestion } from './coach-question.ts';
import { OPEN_START } from './named-period.ts';

const TODAY = '2025-01-15';
const NAMES = {
  AAPL: 'APPLE INC',
  ALL: 'Allstate Corp',
  A: null,
  'VOD.L': null,
  GM: 'General Motors Co',
};

const trades = Object.entries(NAMES).map(([symbol, name]): StoredTrade => ({
  id: symbol,
  symbol,
  name,
  isin: null,
  side: 'BUY',
  short: null,
  quantity: '1',
  price: { amount: '10', currency: 'USD' },
  fee: null,
  tradeDate: '2024-06-10',
  executedAt: null,
  account: 'Main',
  paper: null,
  importId: null,
  own: null,
  note: null,
}));
const record = finish(matchRecord({ trades, splits: [], markets: new Map(), today: TODAY }));
const read = (question: string) => readQuestion(question, record, TODAY);

test.each([
  ['How did aapl and $gm go?', ['AAPL', 'GM']],
  ['And General Motors?', ['GM']],
  ['How did I do in apple?', ['AAPL']],
  ['A list of all my trades, in general', []],
  ['Did I lose on ALL, on A or on VOD?', ['ALL', 'A', 'VOD.L']],
  ['SHOW ALL MY TRADES', []],
])('"%s" names %j', (question, securities) => {
  expect(read(question).securities).toEqual(securities);
});

test.each([
  ['on 2024-03-05', '2024-03-05', '2024-03-05'],
  ['on March 5th', '2024-03-05', '2024-03-05'],
  ['in December', '2023-12-01', '2023-12-31'],
  ['from 3 Feb 2024 to April 2024', '2024-02-03', '2024-04-30'],
  ['since May', '2024-05-01', TODAY],
  ['before February 2024', OPEN_START, '2024-01-31'],
  ['after March', '2024-04-01', TODAY],
  ['after 2024-03-05 and before May', '2024-03-06', '2024-04-30'],
  ['from March until May', '2024-03-01', '2024-05-31'],
  ['YTD', '2025-01-01', '2025-12-31'],
  ['last month', '2024-12-01', '2024-12-31'],
  ['in the last 7 days', '2025-01-09', TODAY],
])('"%s" runs from %s to %s', (words, from, to) => {
  expect(read(`What did I trade ${words}?`)).toMatchObject({
    period: { from, to },
    understood: true,
  });
});

test.each([
  ["What's my biggest problem?", 'HABITS'],
  ['What do I keep doing wrong?', 'HABITS'],
  ['I keep losing money. What should I change?', 'HABITS'],
  ['do i cut my losses fast enough', 'DISPOSITION'],
  ["I'd like to see my worst trades", 'WORST'],
  ['How much have commissions cost me?', 'FEES'],
  ['Are my positions too big?', 'SIZE'],
  ['Am I overtrading?', 'FREQUENCY'],
  ['How many trades do I make a day?', 'FREQUENCY'],
  ['What were my best and worst months?', 'MONTHS'],
  ['What was my best day?', 'DAYS'],
  ['What is my best day of the week?', 'WEEKDAYS'],
  ['Which day of the week is worst?', 'WEEKDAYS'],
  ['Which day did I lose the most?', 'DAYS'],
  ['What is the most I lost in a day?', 'DAYS'],
  ['How much do I make per day?', 'PER_DAY'],
  ['How many losing days did I have?', 'PER_DAY'],
  ['How much do I earn a week on average?', 'PER_WEEK'],
  ['What is my average monthly profit?', 'PER_MONTH'],
  ['How many months were profitable?', 'PER_MONTH'],
  ['What is my average profit per trade?', 'PER_EXIT'],
  ['When did I lose the most?', 'DAYS'],
  ['How often do I lose money?', 'WIN_RATE'],
  ['How many days did I trade?', 'FREQUENCY'],
  ['What is my average position size?', 'SIZE'],
])('"%s" asks for %s', (question, topic) => {
  expect(read(question)).toMatchObject({ topics: [topic], understood: true, tells: false });
});

test.each([
  'What is my average fee?',
  'How much did I spend?',
  'How many open trades do I have?',
  'How many losing months in a row?',
  'How much do I pay in fees per day?',
  'How many trades do I make a month?',
  'How many losing days in a row?',
  'What is my average losing day?',
  'What is my win rate per day?',
])('"%s" asks for more than any answer gives', (question) => {
  expect(read(question).understood).toBe(false);
});

test('a second topic in a question is kept', () => {
  expect(read('What are my fees and my worst habit?').topics).toEqual(['FEES', 'HABITS']);
  expect(read('My best trade and my best month?').topics).toEqual(['MONTHS', 'BEST']);
});

test('a statement is told from a question, with or without its mark', () => {
  const told = ['I panic sell', 'Earnings scare me', 'My rule is no options.'];
  const others = ['why is my mood low', 'my biggest loss', 'thanks', 'Forget my house'];
  expect([...told, ...others].filter(isStatement)).toEqual(told);
});

test('"may" as a verb, and an ambiguous date, name no period', () => {
  expect(read('May I see my trades?').period).toBeNull();
  expect(read('My trades on 03/04?')).toMatchObject({ period: null, understood: false });
});
