import { describe, expect, it } from 'vitest';
import { factWriter } from '../facts/fact-writer.ts';
import { plausibleConditions, type ProposedCondition } from './conditions.ts';

const write = factWriter('TECHNICAL', { source: 'Test feed', asOf: 0, stale: false });
const FACTS = [
  write.money('close', 'Close', 'USD', 240),
  write.figure('rsi14', 'RSI', 'NUMBER', 58),
  write.money('macdHistogram', 'MACD histogram', 'USD', 0.8),
];

const BREAKDOWN: ProposedCondition = {
  text: 'It breaks down.',
  kind: 'PRICE',
  comparison: 'BELOW',
  level: 221.5,
  date: null,
};

function keptOf(changes: Partial<ProposedCondition>[], facts = FACTS) {
  return plausibleConditions(
    changes.map((change) => ({ ...BREAKDOWN, ...change })),
    facts,
    '2024-03-13',
  );
}

describe('change conditions', () => {
  it('keep the fields of their kind, and lose the others', () => {
    const kept = keptOf([
      { date: '2024-04-01' },
      { kind: 'DATE', date: '2024-04-01' },
      { kind: 'OTHER' },
      { kind: 'MACD_HISTOGRAM', level: 0 },
    ]);
    expect(
      kept.map(({ kind, comparison, level, date }) => [kind, comparison, level, date]),
    ).toEqual([
      ['PRICE', 'BELOW', '221.5', null],
      ['DATE', null, null, '2024-04-01'],
      ['OTHER', null, null, null],
      ['MACD_HISTOGRAM', 'BELOW', '0', null],
    ]);
  });

  it.each<[string, Partial<ProposedCondition>]>([
    ['a price on another share basis', { level: 22.15 }],
    ['a price ten times too high', { comparison: 'ABOVE', level: 2600 }],
    ['a price that is already met', { level: 250 }],
    ['no level', { level: null }],
    ['no comparison', { comparison: null }],
    ['an RSI off its scale', { kind: 'RSI14', comparison: 'ABOVE', level: 120 }],
    ['a price given as a MACD level', { kind: 'MACD_HISTOGRAM', comparison: 'ABOVE', level: 250 }],
    ['a date in the past', { kind: 'DATE', date: '2024-03-12' }],
    ['a date years away', { kind: 'DATE', date: '2026-01-01' }],
    ['a date that does not exist', { kind: 'DATE', date: '2024-04-31' }],
    ['a date in words', { kind: 'DATE', date: 'next quarter' }],
    ['no text', { text: ' ' }],
  ])('are dropped for %s', (_, change) => {
    expect(keptOf([change])).toEqual([]);
  });

  it('cannot watch an indicator that is unknown', () => {
    const oversold = { kind: 'RSI14', level: 30 } as const;
    expect([keptOf([oversold]).length, keptOf([oversold], FACTS.slice(0, 1)).length]).toEqual([
      1, 0,
    ]);
  });

  it('are at most four, with no repeats', () => {
    const kept = keptOf([230, 230, 225, 220, 215, 210].map((level) => ({ level })));
    expect(kept.map(({ level }) => level)).toEqual(['230', '225', '220', '215']);
  });
});
