import { Exact, writeExact, writeMoney } from '../money/exact.ts';
import type { Reading, Sighting, Trigger, TriggerKind } from '../theses/triggers.ts';

const READINGS: Record<Reading, string> = {
  OPEN: 'opened at',
  LOW: 'fell to',
  HIGH: 'rose to',
  LATEST: 'traded at',
  CLOSE: 'closed at',
  CALENDAR: 'stood at',
};

const INDICATORS: Partial<Record<TriggerKind, string>> = {
  RSI14: 'RSI',
  MACD_HISTOGRAM: 'MACD histogram',
};

/** It names the day, since a server that was stopped raises its alerts late. */
export function alertSentence(
  { symbol, currency, finalAction }: { symbol: string; currency: string; finalAction: string },
  { kind, comparison, text }: Pick<Trigger, 'kind' | 'comparison' | 'text'>,
  { level, value, reading, day }: Omit<Sighting, 'at'>,
): string {
  const met = `${symbol} met a condition for changing its ${finalAction} on ${day}`;
  if (level === null || value === null) return `${met}: ${text ?? 'the day came.'}`;
  const indicator = INDICATORS[kind];
  const written = (figure: string) =>
    indicator ? writeExact(new Exact(figure).toSignificantDigits(4)) : writeMoney(figure, currency);
  const seen = `${indicator ? `its ${indicator}` : 'it'} ${READINGS[reading]} ${written(value)}`;
  if (kind !== 'STOP' && kind !== 'TARGET')
    return `${met}: ${seen}, ${comparison === 'ABOVE' ? 'above' : 'below'} ${written(level)}.`;
  const reached = kind === 'STOP' ? 'hit its stop' : 'reached its target';
  return `${symbol} ${reached} of ${written(level)} on ${day}: ${seen}.`;
}
