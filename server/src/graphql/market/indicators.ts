import type { Indicators } from '../../domain/market/indicators.ts';
import { readIndicators } from '../../services/market/read-prices.ts';
import { builder } from '../builder.ts';
import { marketFor } from './market-for.ts';
import { InstrumentObject } from './instrument.ts';

const IndicatorsType = builder.objectRef<Indicators>('Indicators').implement({
  description:
    "As TA-Lib defines them, on the source's split-adjusted closes. Null where the history is too short.",
  fields: (t) => {
    const figure = (name: keyof Indicators, description: string) =>
      t.exposeFloat(name, { nullable: true, description });
    return {
      close: t.exposeFloat('close', { description: 'The last finished close.' }),
      sma20: figure('sma20', 'The mean of the last 20 closes.'),
      sma50: figure('sma50', 'The mean of the last 50 closes.'),
      sma200: figure('sma200', 'The mean of the last 200 closes.'),
      rsi14: figure('rsi14', "Wilder's relative strength index over 14 days, from 0 to 100."),
      macd: figure('macd', 'The 12-day exponential average less the 26-day one.'),
      macdSignal: figure('macdSignal', 'The 9-day exponential average of `macd`.'),
      atr14: figure('atr14', "Wilder's average true range over 14 days, in the price's currency."),
      bollingerUpper: figure('bollingerUpper', '`sma20` plus two population standard deviations.'),
      bollingerLower: figure('bollingerLower', '`sma20` less two population standard deviations.'),
    };
  },
});

builder.objectField(InstrumentObject, 'indicators', (t) =>
  t.field({
    type: IndicatorsType,
    nullable: true,
    description: 'From the bars that had finished by `asOf`; null when there was none.',
    args: { asOf: t.arg({ type: 'DateTime', description: 'Default: now.' }) },
    resolve: (instrument, { asOf }, { desk }) =>
      readIndicators(
        { ...desk, market: marketFor(desk, instrument) },
        instrument.symbol,
        asOf ?? null,
      ),
  }),
);
