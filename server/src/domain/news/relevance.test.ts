import { expect, it } from 'vitest';
import { ZORVEX } from '../../../test/support/made-up-market.ts';
import { kindOf } from './headline-kinds.ts';
import { relevanceOf } from './relevance.ts';

it.each([
  ['Zorvex reports second-quarter results', 'MAJOR_EVENT'],
  ['Zorvex Slashes Full-Year Guidance', 'MAJOR_EVENT'],
  ['Zorvex agrees to buy a rival', 'MAJOR_EVENT'],
  ['Zorvex CEO steps down', 'MAJOR_EVENT'],
  ['Zorvex shares sink after earnings', 'MAJOR_EVENT'],
  ['Zorvex beats estimates. Time to buy?', 'MAJOR_EVENT'],
  ['Quillon to acquire Zorvex', 'MAJOR_EVENT'],
  ['Zorvex supplier cuts its forecast', 'MINOR_EVENT'],
  ['Quillon misses estimates. Zorvex is next door', 'MENTION'],
  ['Shareholder alert: firm probes Zorvex merger', 'COMMENTARY'],
  ['Broker downgrades Zorvex', 'MINOR_EVENT'],
  ['Zorvex recalls 4,000 pumps', 'MINOR_EVENT'],
  ['Will Zorvex beat estimates?', 'COMMENTARY'],
  ['Zorvex to report third-quarter results on Tuesday', 'COMMENTARY'],
  ['5 dividend stocks with strong earnings, led by Zorvex', 'COMMENTARY'],
  ['Zorvex shares jump 9% on Monday', 'PRICE_REPORT'],
  ['Why Zorvex Stock Is Falling Today', 'PRICE_REPORT'],
  ['Zorvex shares jump as pump demand returns', 'MINOR_EVENT'],
  ['Zorvex loses 300,000 subscribers', 'MAJOR_EVENT'],
  ['Zorvex bookings plunge', 'MAJOR_EVENT'],
  ['Zorvex forecasts wider losses', 'MAJOR_EVENT'],
  ['Zorvex founder Ilse Marrow to step down as chief executive', 'MAJOR_EVENT'],
  ['Zorvex suspends work at plant', 'MINOR_EVENT'],
  ['Zorvex not named in pump probe', 'MENTION'],
  ['Zorvex shares slide, on course for a grim quarter', 'PRICE_REPORT'],
  ['Zorvex stock drops as a bleak June drags on', 'PRICE_REPORT'],
  ['Zorvex stock sinks as market gains', 'PRICE_REPORT'],
  ['Zorvex shares fall as much as 9%', 'PRICE_REPORT'],
  ['Zorvex shares fall on June orders', 'MINOR_EVENT'],
  ['Inside the Zorvex canteen', 'MENTION'],
])('"%s" is %s', (title, kind) => {
  expect(kindOf(title, ZORVEX)).toBe(kind);
});

it('ranks results over a recall, a mention, a question and then another company', () => {
  const scores = [
    'Zorvex misses estimates',
    'Zorvex recalls pumps',
    'Inside the Zorvex canteen',
    'Is Zorvex cheap?',
    'Quillon misses estimates',
  ].map((title) => relevanceOf(title, ZORVEX));
  expect(scores).toEqual([1, 0.2, 0.1, 0.05, 0]);
});

it.each(['$', '%', "'", ' ', '1.', 'q1 '])(
  'gets through a headline padded with "%s"',
  (padding) => {
    expect(relevanceOf(`Zorvex reports ${padding.repeat(50_000)}`, ZORVEX)).toBe(0.1);
  },
);
