import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { createFolderSource } from '../../src/adapters/folder/folder-source.ts';
import { trendForecast } from '../../src/domain/forecast/trend.ts';
import { volatilityOf } from '../../src/domain/forecast/volatility.ts';
import { indicatorsOf } from '../../src/domain/market/indicators.ts';
import { lacksSharedData, sharedPath } from '../support/shared-data.ts';

const figure = z.number();
const referenceShape = z.object({
  cases: z.array(
    z.object({
      symbol: z.string(),
      date: z.string(),
      close: figure,
      adj_close: figure,
      sma20: figure,
      sma50: figure,
      sma200: figure,
      rsi14: figure,
      atr14: figure,
      macd: z.object({ line: figure, signal: figure }),
      bollinger: z.object({ upper: figure, lower: figure }),
      on_adj_close: z.object({
        annualised_volatility: z.object({ log_20: figure, log_60: figure, log_252: figure }),
        trend60: z.object({ forecast_5d_from_last_price: figure }),
      }),
    }),
  ),
});

/** The reference has twelve significant digits. */
const RELATIVE_TOLERANCE = 1e-9;

describe.skipIf(lacksSharedData('the reference indicators'))(
  'against TA-Lib and statsmodels',
  () => {
    it('every case agrees on the indicators, the volatility and the trend', async () => {
      const { cases } = referenceShape.parse(
        JSON.parse(readFileSync(sharedPath('reference', 'indicators.json'), 'utf8')),
      );
      const source = createFolderSource(sharedPath('market'));
      expect(cases.length).toBeGreaterThan(0);
      for (const {
        symbol,
        date,
        macd,
        bollinger,
        on_adj_close: adjusted,
        adj_close,
        ...plain
      } of cases) {
        const history = await source.history(symbol, AbortSignal.timeout(20_000));
        const bars = history?.bars.filter((bar) => bar.date <= date) ?? [];
        const actual: Record<string, number | null> = {
          ...indicatorsOf(bars),
          log_20: volatilityOf(bars, 20, 252),
          log_60: volatilityOf(bars, 60, 252),
          log_252: volatilityOf(bars, 252, 252),
          forecast_5d_from_last_price:
            adj_close * (1 + (trendForecast(bars, 5)?.expectedReturn ?? NaN)),
        };
        const expected = {
          ...plain,
          macd: macd.line,
          macdSignal: macd.signal,
          bollingerUpper: bollinger.upper,
          bollingerLower: bollinger.lower,
          ...adjusted.annualised_volatility,
          ...adjusted.trend60,
        };
        for (const [name, value] of Object.entries(expected)) {
          const error = Math.abs((actual[name] ?? NaN) / value - 1);
          expect(error, `${symbol} ${date} ${name}`).toBeLessThan(RELATIVE_TOLERANCE);
        }
      }
    });
  },
);
