import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Cost } from './cost.tsx';

const dollars = (amount: `${number}`) => ({ amount, currency: 'USD' });

test.each([
  { modelCalls: 1, cost: dollars('0.0004'), costFloor: null, reads: '0.0004 USD' },
  { modelCalls: 2, cost: null, costFloor: dollars('0.012'), reads: 'at least 0.012 USD' },
  { modelCalls: 2, cost: null, costFloor: dollars('0'), reads: 'Cost unknown' },
  { modelCalls: 1, cost: null, costFloor: null, reads: 'Cost unknown' },
  { modelCalls: 0, cost: null, costFloor: null, reads: 'No cost' },
])('a cost reads "$reads" (%#)', ({ reads, ...usage }) => {
  expect(renderToStaticMarkup(<Cost usage={usage} />).replaceAll(/<[^>]*>/g, '')).toBe(reads);
});
