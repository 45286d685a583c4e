import { formatChange, formatMoney, formatNumber } from '../../domain/facts/figures.ts';
import { isSimulated } from '../../domain/market/instrument.ts';
import type { MeasuredMove, MoveAttribution, MoveCause } from '../../domain/moves/move.ts';
import { quoted } from '../quoting.ts';

const LONGEST_NAME = 80;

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

/** An index is a level, and not an amount of money. */
export function priceOf({ instrument, statistics }: MeasuredMove): string {
  return instrument.type === 'INDEX'
    ? formatNumber(statistics.close)
    : formatMoney(statistics.close, instrument.currency);
}

/** The move's facts for a prompt, one to a line. */
export function moveLines({ move, attribution }: ExplainedMove): string[] {
  const { currency, name, sector, symbol } = move.instrument;
  const { benchmarkChange, benchmarkSymbol, change, date, unfinished, volumeRatio } =
    move.statistics;
  const { cause, earningsDate, newsCovered } = attribution;
  return [
    `Instrument: ${quoted(name, LONGEST_NAME)} (${symbol})${isSimulated(symbol) ? ', fictional' : ''}`,
    `Sector: ${sector === null ? 'none given' : quoted(sector, LONGEST_NAME)}. Currency: ${currency}`,
    `Move on ${date}: ${formatChange(change)}, to ${priceOf(move)}`,
    unfinished && 'That session has not closed yet.',
    volumeRatio !== null && `Volume: ${formatNumber(volumeRatio, 1)} times the usual`,
    benchmarkChange !== null &&
      `Its benchmark, ${benchmarkSymbol}: ${formatChange(benchmarkChange)}`,
    `Cause: ${CAUSES[cause]}`,
    cause === 'COMPANY_NEWS' && earningsDate !== null && `It reported earnings on ${earningsDate}.`,
    !newsCovered && 'No news coverage was available, which does not mean that there was no news.',
  ].filter((line) => line !== false);
}
