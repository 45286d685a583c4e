import { IANAZone } from 'luxon';
import { z } from 'zod';
import { usExchangeIn } from '../../domain/market/exchanges.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import type { PriceHistory } from '../../domain/market/price-history.ts';
import { byDate, historyFrom, type QuotedBar } from '../../domain/market/quoted-bars.ts';
import { sessionOf } from '../../domain/market/sessions.ts';
import { quotingUnitOf } from '../../domain/money/minor-units.ts';
import { VendorError } from '../../domain/sources/vendor-error.ts';
import { dayOf, type Day } from '../../domain/time/day.ts';
import type { Instant } from '../../domain/time/instant.ts';
import { figure, instant, label, TYPES } from './reply-fields.ts';

const series = z.array(z.number().nullable()).default([]);
const split = z.object({
  date: instant,
  numerator: z.number().positive(),
  denominator: z.number().positive(),
});

const dividend = z.object({ date: instant, amount: figure });

export const chartReply = z.object({
  meta: z.object({
    currency: label,
    instrumentType: label,
    longName: label,
    shortName: label,
    exchangeTimezoneName: z.string().refine((zone) => IANAZone.isValidZone(zone)),
    currentTradingPeriod: z
      .object({ regular: z.object({ start: instant, end: instant }) })
      .nullable()
      .catch(null),
  }),
  timestamp: z.array(instant).default([]),
  indicators: z.object({
    quote: z.array(
      z.object({ open: series, high: series, low: series, close: series, volume: series }),
    ),
    adjclose: z.array(z.object({ adjclose: z.array(figure).default([]) })).default([]),
  }),
  events: z
    .object({
      splits: z.record(z.string(), split).default({}),
      dividends: z.record(z.string(), dividend).default({}),
    })
    .optional(),
});

type ChartReply = z.infer<typeof chartReply>;

/** Prices are 32-bit floats, sent in full: 34.45 arrives as 34.45000076293945. */
export function denoised(price: number | null | undefined): number | null {
  if (price === null || price === undefined) return null;
  for (const digits of [6, 7, 8]) {
    const short = Number(price.toPrecision(digits));
    if (Math.fround(short) === price) return short;
  }
  return price;
}

function quotedBars({ meta, timestamp, indicators }: ChartReply): QuotedBar[] {
  const [quote] = indicators.quote;
  // One formatter for thousands of bars is several times faster than `dayOf` for each.
  const calendar = new Intl.DateTimeFormat('sv-SE', { timeZone: meta.exchangeTimezoneName });
  // A live row can follow a settled one of the same date, and then replaces it.
  const bars = new Map<Day, QuotedBar>();
  for (const [index, at] of timestamp.entries()) {
    const close = denoised(quote?.close[index]);
    if (close === null || close <= 0) continue;
    const date = calendar.format(at);
    bars.set(date, {
      date,
      open: denoised(quote?.open[index]),
      high: denoised(quote?.high[index]),
      low: denoised(quote?.low[index]),
      close,
      adjustedClose: denoised(indicators.adjclose[0]?.adjclose[index]),
      volume: quote?.volume[index] ?? null,
      unfinished: false,
    });
  }
  return [...bars.values()].toSorted(byDate);
}

/** Yahoo's current period may already be the next day's, so it counts only for its own date. */
function isTrading({ meta }: ChartReply, instrument: Instrument, day: Day, now: Instant): boolean {
  const period = meta.currentTradingPeriod?.regular;
  if (period && dayOf(period.start, instrument.timeZone) === day && now < period.end) return true;
  return now < sessionOf(instrument, day).closesAt;
}

const lacking = (reason: string) => new VendorError('YAHOO', { kind: 'REQUEST', reason });

/** `now` is real time. Null for a kind of instrument that Candor does not handle. */
export function historyOf(reply: ChartReply, symbol: string, now: Instant): PriceHistory | null {
  const { meta } = reply;
  const timeZone = meta.exchangeTimezoneName;
  const type = TYPES.get(meta.instrumentType ?? 'EQUITY');
  if (!type) return null;
  const bars = quotedBars(reply);
  const last = bars.at(-1);
  if (!last) throw lacking(`it has no prices for ${symbol}`);
  // Elsewhere, a guess could be wrong by the hundred pence in a pound.
  const code = meta.currency ?? (usExchangeIn(timeZone) ? 'USD' : null);
  if (code === null) throw lacking(`it gives no currency for ${symbol}`);
  const unit = quotingUnitOf(code, type);
  const name = meta.longName ?? meta.shortName ?? symbol;
  // Yahoo calls a coin "Bitcoin USD", and headlines do not.
  const aliases =
    type === 'CRYPTO' && name.endsWith(` ${code}`) ? [name.slice(0, -code.length - 1)] : [];
  const instrument = {
    symbol,
    name,
    aliases,
    type,
    currency: unit.currency,
    timeZone,
    sector: null,
  };
  const splits = Object.values(reply.events?.splits ?? {})
    .map((one) => ({ date: dayOf(one.date, timeZone), ratio: one.numerator / one.denominator }))
    .toSorted(byDate);
  const dividends = Object.values(reply.events?.dividends ?? {}).map(({ date, amount }) => ({
    date: dayOf(date, timeZone),
    amount: amount ?? 0,
  }));
  const unfinished = isTrading(reply, instrument, last.date, now);
  const quoted = bars.with(bars.length - 1, { ...last, unfinished });
  return historyFrom(instrument, unit, quoted, splits, dividends);
}
