import { formatChange, formatNumber, formatPercent } from '../facts/figures.ts';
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
  const { detector, priceZScore } = statistics;
  const opening = `${movePhrase(symbol, statistics)}${benchmarkGap ? `; ${benchmarkGap}` : ''}.`;
  const trigger = triggerOf(statistics);
  const figures = figuresOf(statistics);
  const listed = figures.length > 0 ? `: ${new Intl.ListFormat('en').format(figures)}` : '';
  if (trigger) return `${opening} ${UNUSUAL[trigger]}${listed}.`;
  const yardstick = detector === 'PRICE_Z_SCORE' ? priceZScore : surpriseOf(statistics);
  if (yardstick === null) {
    return `${opening} It counts as an ordinary day, because the earlier prices are too few or too flat to judge it by${listed}.`;
  }
  return `${opening} That is an ordinary day${listed}.`;
}

/** `ACME rose 9.12% on 2024-03-05, while SPY fell 0.40%` */
export function movePhrase(name: string, statistics: MoveStatistics): string {
  const { benchmarkChange, benchmarkSymbol, change, date, unfinished } = statistics;
  const own = `${name} ${changePhrase(change)} ${unfinished ? 'so far on' : 'on'} ${date}`;
  if (benchmarkChange === null) return own;
  return `${own}, while ${benchmarkSymbol} ${changePhrase(benchmarkChange)}`;
}

function changePhrase(change: number): string {
  const size = formatChange(change);
  if (!/^[+-]/u.test(size)) return 'was unchanged';
  return `${change > 0 ? 'rose' : 'fell'} ${size.slice(1)}`;
}

function figuresOf(statistics: MoveStatistics): string[] {
  const { abnormalReturn, abnormalScore, priceZScore, volumeRatio } = statistics;
  const surprise = surpriseOf(statistics);
  const measured =
    abnormalScore === null || abnormalReturn === null
      ? 'the move'
      : `the move net of the market (${formatChange(abnormalReturn)})`;
  return [
    surprise !== null && `${measured} is ${formatNumber(Math.abs(surprise))} times its usual swing`,
    volumeRatio !== null && `volume was ${formatNumber(volumeRatio)} times normal`,
    priceZScore !== null && `the 20-day price z-score is ${formatNumber(priceZScore)}`,
  ].filter((figure) => figure !== false);
}
