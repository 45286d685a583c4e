import type { Forecast } from '../decisions/decision.ts';
import { TREND_DAYS } from '../forecast/trend.ts';
import { factWriter, noData, type Findings } from './fact-writer.ts';
import { orTooShort, type KnownPrices } from './known-prices.ts';

const RETURN_LABEL = 'Forecast change over the horizon';

export function forecastFindings(prices: KnownPrices, forecast: Forecast | null): Findings {
  const { instrument, bars, last, origin } = prices;
  const write = factWriter('FORECAST', origin);
  if (!forecast) {
    const fact = write.figure(
      'forecastReturn',
      RETURN_LABEL,
      'CHANGE',
      orTooShort(null, TREND_DAYS + 1, bars),
    );
    return noData('FORECAST', `There is no forecast. ${fact.text}.`, [fact]);
  }
  const { method, expectedReturn, noiseBand } = forecast;
  const priceAfter = (key: string, label: string, change: number) =>
    write.price(key, label, instrument, last.close * Math.max(0, 1 + change));
  const inBands = Math.round((100 * expectedReturn) / noiseBand) / 100;
  const facts = [
    write.text('forecastMethod', 'Forecast method', method),
    write.figure('forecastReturn', RETURN_LABEL, 'CHANGE', expectedReturn),
    write.figure('noiseBand', 'Noise band over the horizon, ±1σ', 'FRACTION', noiseBand),
    write.figure('forecastInBands', 'Forecast change over the noise band', 'NUMBER', inBands),
    priceAfter('forecastPrice', 'Forecast price', expectedReturn),
    priceAfter('noiseLow', 'Last close less the noise band', -noiseBand),
    priceAfter('noiseHigh', 'Last close plus the noise band', noiseBand),
  ];
  return { facts, gap: null };
}
