import { formatChange, formatNumber, formatPercent } from '../text/formats.ts';
import { LARGE_MOVE, PRICE_Z_THRESHOLD, surpriseOf, triggerOf, type Trigger } from './detectors.ts';
import type { MoveStatistics } from './move.ts';

const UNUSUAL: Record<Trigger, string> = {
  SCORE: 'That is unusual',
  SCORE_ON_VOLUME: 'That is unusual on such heavy trading',
  LARGE_MOVE: `Any move over ${formatPercent(LARGE_MOVE)} counts as unusual`,
  PRICE_Z_SCORE: `That is unusual by the price z-score, which flags beyond ${PRICE_Z_THRESHOLD}`,
};

/** Two sentences: what the price did, and why that is or is not unusual. */
export function summaryOf(
  symbol: string,
  statistics: MoveStatistics,
  benchmarkGap: string | null,
): string {
  const { detector, gapSince, priceZScore } = statistics;
  const opening = `${movePhrase(symbol, statistics)}${benchmarkGap ? `; ${benchmarkGap}` : ''}.`;
  const trigger = triggerOf(statistics);
  const figures = figuresOf(statistics);
  const listed = figures.length > 0 ? `: ${new Intl.ListFormat('en').format(figures)}` : '';
  if (trigger) return `${opening} ${UNUSUAL[trigger]}${listed}.`;
  const yardstick = detector === 'PRICE_Z_SCORE' ? priceZScore : surpriseOf(statistics);
  const ordinary = `an ordinary ${gapSince === null ? 'day' : 'move'}`;
  if (yardstick === null) {
    return `${opening} It counts as ${ordinary}, because the earlier prices are too few or too flat to judge it by${listed}.`;
  }
  return `${opening} That is ${ordinary}${listed}.`;
}

/** `ACME rose 9.12% on 2024-03-05, while SPY fell 0.40%` */
export function movePhrase(name: string, statistics: MoveStatistics): string {
  const { benchmarkChange, benchmarkSymbol, change, gapSince } = statistics;
  const gap = gapSince === null ? '' : ' (with no prices in between)';
  const own = `${name} ${changePhrase(change)} ${statistics.unfinished ? 'so far ' : ''}${spanPhrase(statistics)}${gap}`;
  if (benchmarkChange === null) return own;
  return `${own}, while ${benchmarkSymbol} ${changePhrase(benchmarkChange)}`;
}

/** `on 2024-03-05`, or across missing days `from 2024-03-01 to 2024-03-05`. */
export function spanPhrase({ date, gapSince }: MoveStatistics): string {
  return gapSince === null ? `on ${date}` : `from ${gapSince} to ${date}`;
}

function changePhrase(change: number): string {
  const size = formatChange(change);
  if (!/^[+-]/u.test(size)) return 'was unchanged';
  return `${change > 0 ? 'rose' : 'fell'} ${size.slice(1)}`;
}

function figuresOf(statistics: MoveStatistics): string[] {
  const { abnormalReturn, abnormalScore, priceZScore, volumeRatio } = statistics;
  const surprise = surpriseOf(statistics);
  const [span, lastDay] =
    statistics.gapSince === null ? ['', ''] : [' over such a span', "the last day's "];
  const measured =
    abnormalScore === null || abnormalReturn === null
      ? 'the move'
      : `the move net of the market at its usual sensitivity (${formatChange(abnormalReturn)})`;
  return [
    surprise !== null &&
      `${measured} is ${formatNumber(Math.abs(surprise))} times its usual swing${span}`,
    volumeRatio !== null && `${lastDay}volume was ${formatNumber(volumeRatio)} times normal`,
    priceZScore !== null && `the 20-day price z-score is ${formatNumber(priceZScore)}`,
  ].filter((figure) => figure !== false);
}
