import type { Bar } from '../../domain/market/price-history.ts';
import { figure, figureOrNull, tidy } from '../outputs.ts';

export const OHLCV = {
  open: figure('The first price.'),
  high: figure('The highest price.'),
  low: figure('The lowest price.'),
  close: figure('The last price.'),
  volume: figureOrNull('As the source counts it; null where it gives none.'),
};

export function ohlcvOf({ open, high, low, close, volume }: Pick<Bar, keyof typeof OHLCV>) {
  return { open: tidy(open), high: tidy(high), low: tidy(low), close: tidy(close), volume };
}
