import { expect, test } from 'vitest';
import type { Instrument } from '../market/instrument.ts';
import { presumedInstrument } from '../market/symbol-terms.ts';
import { joinsStory, storyLeadOf, type StoryCandidate } from './story.ts';

test.each<[string, Partial<Instrument>, string | null]>([
  ['AAPL', {}, 'SPY'],
  ['^VIX', { type: 'INDEX', timeZone: 'America/Chicago' }, 'SPY'],
  ['SPY', { type: 'FUND' }, null],
  ['OCDO.L', { currency: 'GBP' }, '^FTSE'],
  ['ETH-USD', { type: 'CRYPTO' }, 'BTC-USD'],
  ['BTC-USD', { type: 'CRYPTO' }, null],
  ['EURUSD=X', { type: 'CURRENCY' }, null],
  ['ACME.DEMO', {}, 'INDEX.DEMO'],
  ['VOL.DEMO', { type: 'INDEX' }, 'INDEX.DEMO'],
  ['INDEX.DEMO', { type: 'INDEX' }, null],
])("%s belongs to its own market's story", (symbol, rest, lead) => {
  expect(storyLeadOf({ ...presumedInstrument(symbol), ...rest })).toBe(lead);
});

const FALL = { isAnomaly: true, change: -0.05 };

test.each<[string, Partial<StoryCandidate>, boolean]>([
  ['an unexplained fall', {}, true],
  ['a rise against the market', { change: 0.09 }, false],
  ['an inverse fund', { change: 0.15, cause: 'MARKET' }, true],
  ['possible news', { cause: 'COMPANY_NEWS', strength: 'MODERATE' }, true],
  ['strong news', { cause: 'COMPANY_NEWS', strength: 'STRONG' }, false],
  ['an earnings report', { cause: 'COMPANY_NEWS', followsEarnings: true }, false],
  ['an ordinary day', { isAnomaly: false }, false],
])('on a day when the market falls: %s', (_what, rest, joins) => {
  const move = {
    ...FALL,
    cause: 'UNEXPLAINED',
    strength: null,
    followsEarnings: false,
    ...rest,
  } as const;
  expect(joinsStory(move, FALL)).toBe(joins);
  expect(joinsStory(move, { ...FALL, isAnomaly: false })).toBe(false);
});
