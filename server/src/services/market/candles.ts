import { NotFoundError, UnavailableError } from '../../domain/failures/refusals.ts';
import {
  candlesFromBars,
  candlesIn,
  checkCandleCount,
  isInMinutes,
  wholePeriods,
  type Candle,
  type Candles,
  type Resolution,
} from '../../domain/market/candles.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import { barsOnBasisOf } from '../../domain/market/price-history.ts';
import type { TimeWindow } from '../../domain/news/article.ts';
import { dayOf } from '../../domain/time/day.ts';
import type { Clock } from '../../ports/clock.ts';
import { firstAnswer, type Attempt } from '../sources/first-answer.ts';
import { askedFor, OWN, type LiveVendors, type Route } from './live-vendors.ts';
import type { SourceReader } from './source-reader.ts';
import { CANDLES } from './topics.ts';

type Series = { candles: Candle[]; currency: string };

function ownCandles(
  own: SourceReader,
  instrument: Instrument,
  resolution: Resolution,
  window: TimeWindow,
): Attempt<Series> {
  return async () => {
    if (isInMinutes(resolution)) return own.minuteCandles(instrument, resolution, window);
    const answer = await own.history(instrument.symbol);
    if (!answer) return null;
    const { splits, bars: all, instrument: found } = answer.value;
    const [from, to] = [dayOf(window.from, 'UTC'), dayOf(window.to, 'UTC')];
    const bars = all.filter(({ date }) => date >= from && date <= to);
    const candles = candlesFromBars(barsOnBasisOf(bars, splits, to), resolution);
    return { ...answer, value: { candles, currency: found.currency } };
  };
}

export function createCandles(vendors: LiveVendors | null, clock: Clock) {
  const ask = vendors?.sources.topic(CANDLES);

  return async (
    instrument: Instrument,
    { own, live }: Route,
    resolution: Resolution,
    requested: TimeWindow,
  ): Promise<Candles> => {
    const { symbol } = instrument;
    const window = { from: requested.from, to: Math.min(requested.to, clock.now()) };
    checkCandleCount(resolution, window);
    if (isInMinutes(resolution) && !live) {
      throw new UnavailableError(
        `${symbol} has only daily prices here, since minutes come from live sources in the present. Ask for D, W or M.`,
      );
    }
    const whole = wholePeriods(resolution, window);
    const attempts = askedFor('CRYPTO_CANDLES', live ? vendors : null).map(
      ([vendor, adapter]): Attempt<Series> => {
        if (vendor === OWN) return ownCandles(own, instrument, resolution, whole);
        const request = adapter.candles?.(instrument, resolution, whole);
        const subject = `${symbol} ${resolution} ${whole.from} ${whole.to}`;
        return async () => (ask && request ? ask(vendor, subject, request) : null);
      },
    );
    const answer = await firstAnswer(attempts);
    if (!answer) throw new NotFoundError(`No source has candles for ${symbol}.`);
    const { candles, currency } = answer.value;
    return { ...answer, currency, value: candlesIn(candles, resolution, window) };
  };
}
