import { isYield } from '../../domain/market/benchmarks.ts';
import { isSimulated, type Instrument } from '../../domain/market/instrument.ts';
import type {
  MeasuredMove,
  MoveAttribution,
  MoveCause,
  MoveStatistics,
} from '../../domain/moves/move.ts';
import { spanPhrase } from '../../domain/moves/summary.ts';
import { formatChange, formatMoney, formatNumber } from '../../domain/text/formats.ts';
import { quotedName } from '../prompts/quoting.ts';

/** All that is known of a move, and nothing of whoever asked about it. */
export interface ExplainedMove {
  move: MeasuredMove;
  attribution: MoveAttribution;
}

const CAUSES: Record<MoveCause, string> = {
  COMPANY_NEWS: 'company news',
  MARKET: 'the market as a whole, and not company news',
  UNEXPLAINED: 'unexplained',
};

/** An index or a yield is a level, and not an amount of money. */
export function priceOf({ instrument, statistics }: MeasuredMove): string {
  if (isYield(instrument)) return `a yield of ${formatNumber(statistics.close)}%`;
  return instrument.type === 'INDEX'
    ? formatNumber(statistics.close)
    : formatMoney(statistics.close, instrument.currency);
}

/** A model that is told a currency puts it after every level. */
export function unitLine(instrument: Instrument): string {
  if (isYield(instrument)) {
    return 'Unit: a yield in per cent, never money. Its change is relative, not percentage points.';
  }
  return instrument.type === 'INDEX'
    ? 'Unit: index points, never money.'
    : `Currency: ${instrument.currency}`;
}

/** For a prompt; false where no trading day is missing. */
export function gapLine({ date, gapSince }: MoveStatistics): string | false {
  return (
    gapSince !== null &&
    `Prices are missing in between, so the move took several days. Say "from ${gapSince} to ${date}", and never that it came on or in one day. Volume is the last day's.`
  );
}

/** The move's facts for a prompt, one to a line. */
export function moveLines({ move, attribution }: ExplainedMove): string[] {
  const { name, sector, symbol } = move.instrument;
  const { benchmarkChange, benchmarkSymbol, change, unfinished, volumeRatio } = move.statistics;
  const { cause, earningsDate, newsCovered } = attribution;
  return [
    `Instrument: ${quotedName(name)} (${symbol})${isSimulated(symbol) ? ', fictional' : ''}`,
    `Sector: ${sector === null ? 'none given' : quotedName(sector)}. ${unitLine(move.instrument)}`,
    `Move ${spanPhrase(move.statistics)}: ${formatChange(change)}, to ${priceOf(move)}`,
    gapLine(move.statistics),
    unfinished && 'That session has not closed yet.',
    volumeRatio !== null && `Volume: ${formatNumber(volumeRatio, 1)} times the usual`,
    benchmarkChange !== null &&
      `Its benchmark, ${benchmarkSymbol}: ${formatChange(benchmarkChange)}`,
    `Cause: ${CAUSES[cause]}`,
    cause === 'COMPANY_NEWS' && earningsDate !== null && `It reported earnings on ${earningsDate}.`,
    !newsCovered && 'No news coverage was available, which does not mean that there was no news.',
  ].filter((line) => line !== false);
}
