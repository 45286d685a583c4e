import { DEMO_GAUGES, REAL_GAUGES } from '../market/benchmarks.ts';
import type { Fact } from './fact.ts';
import { factWriter } from './fact-writer.ts';
import { changeOver, type KnownPrices } from './known-prices.ts';
import { namesFact } from './name-facts.ts';

/** A day, a week, a month and a quarter. */
const CHANGE_DAYS = [1, 5, 21, 63];

const YIELD_SYMBOLS = [REAL_GAUGES.tenYearYield, DEMO_GAUGES.tenYearYield];

export function priceFacts({ instrument, bars, last, origin, warning }: KnownPrices): Fact[] {
  const write = factWriter('PRICE', origin);
  const unitNote = YIELD_SYMBOLS.includes(instrument.symbol) ? ', a yield in per cent' : '';
  return [
    write.price('close', `Close on ${last.date}${unitNote}`, instrument, last.close),
    ...(warning === null ? [] : [write.text('priceWarning', 'Price warning', warning)]),
    ...CHANGE_DAYS.map((days) =>
      write.figure(`change${days}`, `${days}-day change`, 'CHANGE', changeOver(bars, days)),
    ),
    namesFact(write, instrument),
  ];
}
