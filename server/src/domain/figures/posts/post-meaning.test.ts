import { describe, expect, it } from 'vitest';
import { explainedMove } from '../../../../test/support/explained-move.ts';
import { ZORVEX } from '../../../../test/support/made-up-market.ts';
import type { MoveStatistics } from '../../moves/move.ts';
import { postFactsOf } from '../../moves/stored-move.ts';
import { namedMovers } from '../../moves/story.ts';
import { correctionsOf } from './corrections.ts';
import { postFigures, type PostGrounds } from './post-figures.ts';

/** Zorvex fell 16.97 % from 142.62 to 118.42 USD on Monday, 27 January 2025, and SPY 1.41 %. */
function fallOf(changes: Partial<MoveStatistics> = {}): PostGrounds {
  const prices = { change: -0.1697, close: 118.42, previousClose: 142.62 };
  const market = { benchmarkChange: -0.0141, abnormalReturn: -0.1363 };
  const stored = explainedMove({
    statistics: { date: '2025-01-27', ...prices, ...market, ...changes },
  });
  return { move: stored.move, facts: postFactsOf(stored) };
}

const FALL = fallOf();
const corrected = (post: string, grounds = FALL) =>
  correctionsOf(post, postFigures(post, grounds), grounds).map(({ text, replacement }) => [
    text,
    replacement,
  ]);

describe('one stock’s fall', () => {
  it.each([
    ['Zorvex fell $118.42 to $118.42.', '$118.42', '$24.20'],
    ['Zorvex fell from $118.42.', '$118.42', '$142.62'],
    ['Zorvex closed at $142.62.', '$142.62', '$118.42'],
    ['Zorvex rose $24.20.', 'rose $24.20', 'fell $24.20'],
    ['Zorvex opened at $118.42.', '$118.42', null],
    ['Zorvex rallies to close at $118.42.', 'rallies', 'falls'],
    ['Zorvex closed in the green.', 'in the green', 'in the red'],
    ['Zorvex fell 17% while SPY rallied.', 'rallied', 'fell'],
    ['All eyes on Zorvex, which soared.', 'soared', 'fell'],
    ['The rally in Zorvex surprised me today.', 'rally', null],
    ['Zorvex, AMD and Quillon all fell 17%.', '17%', null],
    ['Zorvex’s order backlog fell 17%.', '17%', null],
    ['Quillon followed with a 17% drop.', '17%', null],
    ['Quillon was hit too, losing 17%.', '17%', null],
    ['Chip stocks fell 17%.', '17%', null],
    ['What a day for Zorvex, up big today.', 'up', 'down'],
    ['SPY finished in positive territory.', 'in positive territory', 'in the red'],
    ['Zorvex gave holders a 17% return.', '17% return', '16.97% drop'],
    ['Zorvex fell 17% on Tuesday.', 'Tuesday', 'Monday'],
    ['Jan 28, 2025: Zorvex fell 17%.', 'Jan 28, 2025', 'Jan 27, 2025'],
    ['Zorvex fell 17% on 1/28/2025.', '1/28/2025', 'Jan 27, 2025'],
  ])('refuses “%s”', (post, ...correction) => expect(corrected(post)).toEqual([correction]));

  it.each([
    'Zorvex fell $24.20 to $118.42.',
    'Zorvex closed at $118.42, down from $142.62.',
    'Zorvex fell from $142.62 to $118.42 on 1/27/2025.',
    'A $143 stock is now a $118 stock.',
    'Zorvex fell 17%. Feels like 2008, or 1929.',
    'My two cents: Zorvex fell 17%.',
    '1/ Zorvex fell 17%.',
    'Zorvex fell 17%. I am 100% calm.',
    'Zorvex ended up 17% lower.',
    'Wall Street punished Zorvex, down 17%.',
    'Heavy volume, and a 17% hole in $ZVX.',
    'Monday ended with a 17% drop. Holders took a 17% hit.',
    'Zorvex got crushed today. No rally in Zorvex today.',
  ])('allows “%s”', (post) => expect(corrected(post)).toEqual([]));

  it('has no close while the session is open', () => {
    const open = fallOf({ unfinished: true });
    expect(corrected('Zorvex closed at $118.42.', open)).toEqual([['closed', null]]);
    expect(corrected('Zorvex is down 17% at $118.42 so far.', open)).toEqual([]);
  });

  it('is not the day on which it rose', () => {
    const rise = fallOf({ change: 0.2, previousClose: 98.68 });
    expect(corrected('The stock got crushed.', rise)).toEqual([['got crushed', 'rose']]);
  });
});

describe('a day on which the market fell 4.93 %', () => {
  const changes: [string, string, number][] = [
    ['CVNA', 'Carvana Co.', -0.1968],
    ['DELL', 'Dell Technologies Inc.', -0.1899],
    ['BBY', 'Best Buy Co., Inc.', -0.1784],
    ['NKE', 'Nike, Inc.', -0.1444],
    ['AAPL', 'Apple Inc.', -0.0925],
    ['TSLA', 'Tesla, Inc.', -0.0547],
  ];
  const members = changes.map(
    ([symbol, name, change]) =>
      explainedMove({ instrument: { ...ZORVEX, symbol, name }, statistics: { change } }).move,
  );
  const { move, attribution } = explainedMove({
    instrument: {
      ...ZORVEX,
      symbol: 'SPY',
      name: 'SPDR S&P 500 ETF Trust',
      aliases: [],
      type: 'FUND',
    },
    statistics: {
      change: -0.0493,
      close: 536.7,
      benchmarkSymbol: null,
      benchmarkChange: null,
      abnormalReturn: null,
    },
  });
  const facts = postFactsOf({ move, attribution, members, movers: namedMovers(members) });

  it.each([
    ['Stocks soared.', [['soared', 'fell']]],
    ['Carvana soared.', [['soared', 'fell']]],
    ['Best Buy fell 4.93%.', [['4.93%', '17.84%']]],
    ['Best Buy Co., Inc. fell 4.93%.', [['4.93%', '17.84%']]],
    ['Nike and Apple both fell 14%.', [['14%', null]]],
    ['The S&P 500 closed at 536.70.', [['536.70', null]]],
    ['SPY closed at $536.70.', []],
    ['Wall Street fell 4.9%.', []],
    ['Tesla fell 5.5%.', []],
  ])('%s', (post, corrections) => expect(corrected(post, { move, facts })).toEqual(corrections));
});
