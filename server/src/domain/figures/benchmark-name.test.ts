import { expect, it } from 'vitest';
import { explainedMove } from '../../../test/support/explained-move.ts';
import { checkPassages } from '../facts/check-passages.ts';
import { moveFacts } from './move-facts.ts';

it.each(['SPY', '^FTSE', 'BTC-USD', 'INDEX.DEMO'])(
  'a figure said of %s is the benchmark’s',
  (symbol) => {
    const { move } = explainedMove({
      statistics: { benchmarkSymbol: symbol, benchmarkChange: 0.0094 },
    });
    const keysIn = (text: string) =>
      checkPassages({ text }, moveFacts(move)).map(({ fact }) => fact?.key);
    expect(keysIn(`ZVX rose 12.34%, while ${symbol} rose 0.94%.`)).toEqual([
      'change',
      'benchmarkChange',
    ]);
    expect(keysIn(`${symbol} rose 12.34%.`)).toEqual([undefined]);
  },
);
