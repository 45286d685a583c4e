import * as fc from 'fast-check';
import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Change, Money, Percent, Quantity, Shares } from './numbers.tsx';

const textOf = (element: ReactElement) => renderToStaticMarkup(element).replaceAll(/<[^>]*>/g, '');
const dollars = (amount: `${number}`) => ({ amount, currency: 'USD' });

test('money has cents, groups and its currency', () => {
  expect(textOf(<Money value={{ amount: '2430.8', currency: 'GBP' }} />)).toBe('2,430.80 GBP');
});

test('an amount too exact for a float keeps every digit', () => {
  expect(textOf(<Money value={dollars('9007199254740993.01')} />)).toBe(
    '9,007,199,254,740,993.01 USD',
  );
});

test('a cheap coin is not shown as 0.00', () => {
  expect(textOf(<Money value={dollars('0.00001234')} />)).toBe('0.00001234 USD');
});

test('revenue can be compact, and a price never is', () => {
  expect(textOf(<Money compact value={dollars('95359000000')} />)).toBe('95.36B USD');
  expect(textOf(<Money compact value={dollars('106791.09')} />)).toBe('106,791.09 USD');
});

test('any result in whole cents reads back as itself, with its sign', () => {
  fc.assert(
    fc.property(fc.integer(), (cents) => {
      const text = textOf(<Money signed value={dollars(`${cents / 100}`)} />);
      expect(Number(text.replace('−', '-').replaceAll(/,| USD/g, ''))).toBe(cents / 100);
      expect(/^[+−]/.test(text)).toBe(cents !== 0);
    }),
    { seed: 1 },
  );
});

test('a change always has its sign, and a level never has a plus', () => {
  expect(textOf(<Change value={0.2437} />)).toBe('+24.37%');
  expect(textOf(<Change value="-0.1697" />)).toBe('−16.97%');
  expect(textOf(<Percent value="0.04275" decimals={3} />)).toBe('4.275%');
});

test('a fall that rounds to nothing has neither a sign nor the colour of a loss', () => {
  expect(renderToStaticMarkup(<Change value={-0.01} />)).toContain('data-sign="−"');
  expect(renderToStaticMarkup(<Change value={-0.00001} />)).not.toContain('data-sign');
  expect(textOf(<Change value={-0.00001} />)).toBe('0.00%');
});

test('a fraction of a share keeps its digits', () => {
  expect(textOf(<Quantity value="1200.00051" />)).toBe('1,200.00051');
});

test('shares are rounded for a table, never to nothing, and keep the exact figure', () => {
  expect(textOf(<Shares value="12.331596633" />)).toBe('12.3316');
  expect(renderToStaticMarkup(<Shares value="12.331596633" />)).toContain('Exactly 12.331596633');
  expect(renderToStaticMarkup(<Shares value="1234.5" />)).not.toContain('Exactly');
  expect(textOf(<Shares value="0.00001234" />)).toBe('0.000012');
});

test.each([Money, Percent, Change, Quantity, Shares])(
  'an unknown figure is a dash with its reason, never zero (%#)',
  (Figure) => {
    expect(textOf(<Figure value={null} unknown="Too little history" />)).toBe(
      '—Too little history',
    );
  },
);

test('zero is a figure', () => {
  expect(textOf(<Percent value={0} />)).toBe('0%');
  expect(textOf(<Quantity value={0} />)).toBe('0');
});
