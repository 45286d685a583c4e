import { HORIZON_TRADING_DAYS, type Outlook } from '../decisions/depths.ts';
import type { Instrument } from '../market/instrument.ts';
import { clamp } from '../numbers/clamp.ts';
import type { Day } from '../time/day.ts';
import { DAY_MS, MINUTE_MS, type Instant } from '../time/instant.ts';
import type { Pending } from './grade.ts';
import {
  gradeWindow,
  returnAfter,
  windowOpen,
  type GradingPrices,
  type WindowResult,
} from './grade-window.ts';
import { expectedExit } from './window.ts';

/** A close that is late is asked for again after as long as it is overdue, within these bounds. */
const RETRY_MS = { least: 10 * MINUTE_MS, most: DAY_MS };

export interface CallTerms {
  instrument: Instrument;
  asOf: Instant;
  outlook: Outlook;
  windowDays: number;
  priceDate: Day;
}

/** What one look at a call's prices found. */
export interface Review {
  window: WindowResult;
  horizon: WindowResult;
  forecastActual: number | null;
  /** When to look again, in market time; null with both grades. */
  dueAt: Instant | null;
}

/** `prices` is the reason where there are none. */
export function reviewCall(call: CallTerms, prices: GradingPrices | Pending, now: Instant): Review {
  const { instrument, asOf, windowDays, priceDate } = call;
  const horizonDays = HORIZON_TRADING_DAYS[call.outlook];
  const dues: Instant[] = [];

  function over(tradingDays: number): WindowResult {
    const result = 'own' in prices ? gradeWindow(prices, asOf, tradingDays) : null;
    if (result?.grade) return result;
    const { closesAt } = expectedExit(instrument, asOf, tradingDays);
    const wait = clamp(now - closesAt, RETRY_MS.least, RETRY_MS.most);
    dues.push(now < closesAt ? closesAt : now + wait);
    if (result) return result;
    const known = 'reason' in prices && now >= closesAt;
    const pending = known ? prices : windowOpen(instrument, asOf, tradingDays);
    return { grade: null, pending, cutShort: null };
  }

  const [window, horizon] = [over(windowDays), over(horizonDays)];
  return {
    window,
    horizon,
    forecastActual:
      horizon.grade && 'own' in prices ? returnAfter(prices.own, priceDate, horizonDays) : null,
    dueAt: dues.length > 0 ? Math.min(...dues) : null,
  };
}
