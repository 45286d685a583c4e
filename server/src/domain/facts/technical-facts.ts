import { median } from 'simple-statistics';
import { volatilityOf } from '../forecast/volatility.ts';
import { tradingDaysPerYear } from '../market/calendar.ts';
import { indicatorsOf, MACD_BARS, macdHistogramOf, type Indicators } from '../market/indicators.ts';
import type { Bar } from '../market/price-history.ts';
import { factWriter, noData, type Figure, type Findings } from './fact-writer.ts';
import { gapTo, orTooShort, type KnownPrices } from './known-prices.ts';

const AVERAGE_DAYS = [20, 50, 200] as const;
const VOLATILITY_DAYS = [20, 60];
const VOLUME_DAYS = 20;
/** Fourteen changes take fifteen bars. */
const WILDER_BARS = 15;

/** The indicators that are prices, each with its label and the bars that it needs. */
const PRICE_INDICATORS: [keyof Indicators, string, number][] = [
  ['macd', 'MACD line', MACD_BARS],
  ['macdSignal', 'MACD signal line', MACD_BARS],
  ['atr14', '14-day average true range (ATR)', WILDER_BARS],
  ['bollingerUpper', 'Upper Bollinger band', 20],
  ['bollingerLower', 'Lower Bollinger band', 20],
];

export function technicalFindings({ instrument, bars, last, origin }: KnownPrices): Findings {
  const write = factWriter('TECHNICAL', origin);
  const indicators = indicatorsOf(bars);
  const indicator = (key: keyof Indicators, needed: number) =>
    orTooShort(indicators?.[key] ?? null, needed, bars);
  const yearDays = tradingDaysPerYear(instrument);
  const overYear = (pick: (year: Bar[]) => number) =>
    orTooShort(bars.length < yearDays ? null : pick(bars.slice(-yearDays)), yearDays, bars);
  const high = overYear((year) => Math.max(...year.map((bar) => bar.high)));
  const low = overYear((year) => Math.min(...year.map((bar) => bar.low)));

  const histogram = orTooShort(indicators && macdHistogramOf(indicators), MACD_BARS, bars);

  const facts = [
    ...AVERAGE_DAYS.flatMap((days) => {
      const average = indicator(`sma${days}`, days);
      const gap = gapTo(average, last.close);
      return [
        write.price(`sma${days}`, `${days}-day average`, instrument, average),
        write.figure(`gapToSma${days}`, `Close against the ${days}-day average`, 'CHANGE', gap),
      ];
    }),
    write.figure('rsi14', '14-day RSI', 'NUMBER', indicator('rsi14', WILDER_BARS)),
    write.price('macdHistogram', 'MACD histogram', instrument, histogram),
    ...PRICE_INDICATORS.map(([key, label, needed]) =>
      write.price(key, label, instrument, indicator(key, needed)),
    ),
    write.price('yearHigh', '52-week high', instrument, high),
    write.price('yearLow', '52-week low', instrument, low),
    ...VOLATILITY_DAYS.map((days) => {
      const value = orTooShort(volatilityOf(bars, days, yearDays), days + 1, bars);
      return write.figure(
        `volatility${days}`,
        `${days}-day volatility, annualised`,
        'FRACTION',
        value,
      );
    }),
    write.figure('volumeRatio', 'Volume over its 20-day median', 'NUMBER', volumeRatio(bars)),
  ];
  if (facts.some((fact) => fact.value !== null)) return { facts, gap: null };
  const reason = `No indicator can be computed: the first needs ${WILDER_BARS} trading days, and the history has ${bars.length}.`;
  return noData('TECHNICAL', reason, facts);
}

function volumeRatio(bars: Bar[]): Figure {
  if (bars.length <= VOLUME_DAYS) return orTooShort(null, VOLUME_DAYS + 1, bars);
  const volume = bars.at(-1)?.volume;
  const usual = median(bars.slice(-VOLUME_DAYS - 1, -1).map((bar) => bar.volume ?? 0));
  return volume && usual > 0 ? volume / usual : { unknown: 'The source gives no volume' };
}
