import {
  AreaSeries,
  CandlestickSeries,
  createSeriesMarkers,
  HistogramSeries,
  LineSeries,
  LineStyle,
  type IChartApi,
  type SeriesMarker,
  type Time,
} from 'lightweight-charts';
import type { CandleFragment, ForecastFragment } from '../api/generated.ts';
import type { Token } from '../ui/theme.ts';
import { forecastPath } from './forecast-path.ts';

/** Something that happened on a day. The chart's legend tells its `note` when that day is pointed at. */
export interface Pin {
  day: string;
  kind: keyof typeof PINS;
  note: string;
}

export interface Overlay {
  marked?: { day: string; rose: boolean; label: string };
  levels?: { label: string; price: number; token: Token }[];
  /** Lets a far level fall off the chart, which it would otherwise flatten. */
  fitBarsOnly?: boolean;
  pins?: Pin[];
  forecast?: ForecastFragment | null;
}

type Paint = (token: Token) => string;

const QUIET = { priceLineVisible: false, lastValueVisible: false, crosshairMarkerVisible: false };
const FAINT = '40';

const PINS = {
  MOVE: { token: 'violet', position: 'aboveBar', shape: 'circle', size: 0.6 },
  DECISION: { token: 'teal', position: 'belowBar', shape: 'square', size: 0.6 },
  BUY: { token: 'accent', position: 'belowBar', shape: 'arrowUp', text: 'B' },
  SELL: { token: 'orange', position: 'aboveBar', shape: 'arrowDown', text: 'S' },
} as const;

export const priceDecimals = (price: number) =>
  price >= 1 ? 2 : Math.min(3 - Math.floor(Math.log10(price)), 12);

function priceFormatOf(bars: CandleFragment[]) {
  const precision = priceDecimals(bars.at(-1)?.close ?? 1);
  return { type: 'price', precision, minMove: 1 / 10 ** precision } as const;
}

function drawForecast(
  chart: IChartApi,
  bars: CandleFragment[],
  forecast: ForecastFragment,
  paint: Paint,
) {
  const path = forecastPath(bars, forecast);
  const options = { ...QUIET, priceFormat: priceFormatOf(bars) };
  // The library fills only downwards, so the band is the upper edge's fill less the lower edge's.
  const fills = [
    ['upper', paint('accent') + FAINT],
    ['lower', paint('surface')],
  ] as const;
  for (const [edge, fill] of fills) {
    chart
      .addSeries(AreaSeries, { ...options, lineVisible: false, topColor: fill, bottomColor: fill })
      .setData(path.map((point) => ({ time: point.day, value: point[edge] })));
  }
  chart
    .addSeries(LineSeries, {
      ...options,
      color: paint('accent'),
      lineWidth: 2,
      lineStyle: LineStyle.Dashed,
    })
    .setData(path.map(({ day, expected }) => ({ time: day, value: expected })));
}

/** One of each kind on a day, in the order of time, as the library wants them. */
function pinMarkers(bars: CandleFragment[], pins: Pin[], paint: Paint): SeriesMarker<Time>[] {
  const pinned = new Set(pins.map(({ day, kind }) => `${day} ${kind}`));
  return bars.flatMap(({ date }) =>
    Object.entries(PINS)
      .filter(([kind]) => pinned.has(`${date} ${kind}`))
      .map(([, { token, ...look }]) => ({ ...look, time: date, color: paint(token) })),
  );
}

export function drawSeries(
  chart: IChartApi,
  bars: CandleFragment[],
  { marked, levels = [], fitBarsOnly, pins = [], forecast }: Overlay,
  paint: Paint,
) {
  if (forecast) drawForecast(chart, bars, forecast, paint);

  const volumes = chart.addSeries(HistogramSeries, { ...QUIET, priceScaleId: 'volume' });
  volumes.priceScale().applyOptions({ scaleMargins: { top: 0.86, bottom: 0 } });
  volumes.setData(
    bars.map(({ date, volume }) => ({
      time: date,
      value: volume ?? 0,
      color: date === marked?.day ? paint('accent') : paint('neutral') + FAINT,
    })),
  );

  // Price lines do not stretch the scale by themselves, and a stop must not fall off the chart.
  const prices = [
    ...bars.flatMap(({ low, high }) => [low, high]),
    ...(fitBarsOnly ? [] : levels.map(({ price }) => price)),
  ];
  const candles = chart.addSeries(CandlestickSeries, {
    ...QUIET,
    priceFormat: priceFormatOf(bars),
    // Hollow when rising, so that direction does not rest on colour.
    upColor: paint('surface'),
    borderUpColor: paint('gain'),
    wickUpColor: paint('gain'),
    downColor: paint('loss'),
    borderDownColor: paint('loss'),
    wickDownColor: paint('loss'),
    autoscaleInfoProvider: () => ({
      priceRange: { minValue: Math.min(...prices), maxValue: Math.max(...prices) },
    }),
  });
  candles.setData(
    bars.map(({ date, open, high, low, close }) => ({ time: date, open, high, low, close })),
  );
  for (const { label, price, token } of levels) {
    candles.createPriceLine({
      title: label,
      price,
      color: paint(token),
      lineStyle: LineStyle.Dotted,
    });
  }
  if (pins.length > 0) createSeriesMarkers(candles, pinMarkers(bars, pins, paint));
  if (!marked) return candles;
  createSeriesMarkers(candles, [
    {
      time: marked.day,
      text: marked.label,
      color: paint('accent'),
      size: 1.4,
      ...(marked.rose
        ? { position: 'aboveBar', shape: 'arrowDown' }
        : { position: 'belowBar', shape: 'arrowUp' }),
    },
  ]);
  return candles;
}
