import { expect, test } from 'vitest';
import { factWriter } from '../facts/fact-writer.ts';
import { changesBetween, type Compared } from './decision-changes.ts';

const origin = { source: 'Test', asOf: 0, stale: false };
const price = factWriter('PRICE', origin);
const company = factWriter('FUNDAMENTAL', origin);
const news = factWriter('NEWS', origin);

function run(close: number, rest: Partial<Compared> = {}): Compared {
  return {
    decision: {
      price: { amount: String(close), currency: 'USD' },
      managerAction: 'BUY',
      finalAction: 'BUY',
      confidence: 0.6,
      suggestedSize: 0.05,
      finalSize: 0.05,
    },
    reports: [],
    ...rest,
    facts: [price.money('close', 'Close on 2024-05-10', 'USD', close), ...(rest.facts ?? [])],
  };
}

const revenue = (amount: number) => company.money('revenue', 'Revenue', 'USD', amount);
const margin = (share: number) => company.figure('netMargin', 'Net margin', 'FRACTION', share);
const bullish = { status: 'COMPLETED', stance: 'BULLISH', confidence: 0.7 } as const;

test('a 4-for-1 split restates the old price, and leaves revenue alone', () => {
  const facts = [revenue(9e9)];
  const changes = changesBetween(run(400, { facts }), run(102, { facts }), 4);
  expect(changes.priceChange).toBeCloseTo(0.02);
  expect(changes.facts).toMatchObject([
    { label: 'Close', before: { value: 100 }, after: { value: 102 } },
  ]);
});

test('when splits are unknown, no price is compared', () => {
  const changes = changesBetween(run(400), run(102), null);
  expect(changes).toMatchObject({ priceChange: null, facts: [] });
});

test('the largest move comes first, and what one run lacks last', () => {
  const earlier = run(100, { facts: [margin(0.2), revenue(5e9)] });
  const sales = company.money('netIncome', 'Net income', 'USD', 1e9);
  const later = run(110, { facts: [sales, margin(0.21), revenue(8e9)] });
  const { facts } = changesBetween(earlier, later, 1);
  expect(facts.map(({ key }) => key)).toEqual(['revenue', 'close', 'netMargin', 'netIncome']);
  expect(facts.at(-1)?.before).toBeNull();
});

test('a headline is new by its words, whatever its place in the list', () => {
  const headlines = (...titles: string[]) => ({
    facts: titles.map((title, index) => news.text(`headline${index}`, 'Headline', title)),
  });
  const changes = changesBetween(run(1, headlines('Old')), run(1, headlines('New', 'Old')), 1);
  expect(changes.newHeadlines.map(({ text }) => text)).toEqual(['New']);
  expect(changes.facts).toEqual([]);
});

test('only the agents and the parts of the verdict that differ are listed', () => {
  const steady = { agent: 'technical', ...bullish };
  const earlier = run(1, { reports: [steady, { agent: 'news', ...bullish }] });
  const failed = { agent: 'news', status: 'FAILED', stance: null, confidence: null } as const;
  const later = run(1, { reports: [steady, failed, { agent: 'bull', ...bullish }] });
  const held = { ...later.decision, finalAction: 'HOLD', finalSize: null } as const;
  expect(changesBetween(earlier, { ...later, decision: held }, 1)).toMatchObject({
    verdict: ['FINAL_ACTION', 'FINAL_SIZE'],
    reports: [
      { agent: 'news', before: { stance: 'BULLISH' }, after: { status: 'FAILED' } },
      { agent: 'bull', before: null },
    ],
  });
});
