import type { ForecastAnswer } from '../forecast/hosted.ts';
import { TREND_DAYS } from '../forecast/trend.ts';
import type { Instrument } from '../market/instrument.ts';
import type { Fact } from './fact.ts';
import { factWriter, noData, type FactOrigin, type Findings } from './fact-writer.ts';
import { orTooShort, type KnownPrices } from './known-prices.ts';

const RETURN_LABEL = 'Forecast change over the horizon';
const PASSED_OVER_KEY = 'forecastPassedOver';

/** The close that a forecast starts from. */
export interface ForecastStart {
  close: number;
  origin: FactOrigin;
}

/** It is for the user: a vendor's trouble says nothing of the price, so no agent is told of it. */
export function isPassedOverFact({ key }: Pick<Fact, 'key'>): boolean {
  return key.startsWith(PASSED_OVER_KEY);
}

export function noForecast({ bars, origin }: KnownPrices): Findings {
  const unknown = orTooShort(null, TREND_DAYS + 1, bars);
  const write = factWriter('FORECAST', origin);
  const fact = write.figure('forecastReturn', RETURN_LABEL, 'CHANGE', unknown);
  return noData('FORECAST', `There is no forecast. ${fact.text}.`, [fact]);
}

export function forecastFindings(
  instrument: Instrument,
  { close, origin }: ForecastStart,
  { forecast, vendor, passedOver }: ForecastAnswer,
): Findings {
  const { method, expectedReturn, noiseBand } = forecast;
  const noise = factWriter('FORECAST', origin);
  const write = factWriter('FORECAST', { ...origin, source: vendor ?? origin.source });
  const after = (change: number) => close * Math.max(0, 1 + change);
  const inBands = Math.round((100 * expectedReturn) / noiseBand) / 100;
  const facts = [
    write.text('forecastMethod', 'Forecast method', method),
    write.figure('forecastReturn', RETURN_LABEL, 'CHANGE', expectedReturn),
    noise.figure('noiseBand', 'Noise band over the horizon, ±1σ', 'FRACTION', noiseBand),
    write.figure('forecastInBands', 'Forecast change over the noise band', 'NUMBER', inBands),
    write.price('forecastPrice', 'Forecast price', instrument, after(expectedReturn)),
    noise.price('noiseLow', 'Last close less the noise band', instrument, after(-noiseBand)),
    noise.price('noiseHigh', 'Last close plus the noise band', instrument, after(noiseBand)),
    ...passedOver.map((reason, index) =>
      write.text(`${PASSED_OVER_KEY}${index + 1}`, 'Why a preferred method did not answer', reason),
    ),
  ];
  return { facts, gap: null };
}
