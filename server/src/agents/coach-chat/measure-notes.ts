import type { Measure, MeasureKind } from '../../domain/coaching/measures.ts';
import { formatNumber } from '../../domain/text/formats.ts';
import { noteWriter, plainNote, type Note, type NoteWriter } from './note.ts';
import type { Scope } from './scope.ts';

const NAMES = {
  AVERAGE_WIN: 'average win',
  AVERAGE_LOSS: 'average loss',
  REVENGE_TRADE_PROBABILITY: 'revenge-trade probability',
  PANIC_SELL_THRESHOLD: 'typical loss at a panic sell',
  AVERAGE_LOSS_AFTER_NEWS: 'average loss after news',
  DRAWDOWN_THRESHOLD: 'deepest loss',
  WINNER_HOLDING_TIME: 'median holding time for winners',
  LOSER_HOLDING_TIME: 'median holding time for losers',
} satisfies Partial<Record<MeasureKind, string>>;

const HOURS_IN_DAY = 24;
const MINUTES_IN_HOUR = 60;

function duration(days: number): string {
  const hours = days * HOURS_IN_DAY;
  if (days === 0) return 'under a day';
  if (days >= 1) return `${formatNumber(days, 1)} ${days < 1.05 ? 'day' : 'days'}`;
  if (hours >= 2) return `${formatNumber(hours, 0)} hours`;
  return `${formatNumber(hours * MINUTES_IN_HOUR, 0)} minutes`;
}

function valueText(
  { kind, unit, amounts }: Measure,
  value: number,
  label: string,
  write: NoteWriter,
) {
  if (unit === 'DAYS') return write.sentence(label, duration(value));
  const share = write.percent(label, value);
  if (kind === 'REVENGE_TRADE_PROBABILITY') return share;
  return `${share} of cost${amounts.length > 0 ? `, or ${write.amounts(label, amounts)}` : ''}`;
}

/** The profile's figures, which are always of the whole record. */
export function measureNotes({ profile, now }: Scope, ...kinds: (keyof typeof NAMES)[]): Note[] {
  return kinds.map((kind) => {
    const name = NAMES[kind];
    const measure = profile.measures.find((each) => each.kind === kind);
    if (!measure || measure.value === null)
      return plainNote(`Your record has too few cases to give your ${name}.`);
    const write = noteWriter(now);
    const value = valueText(measure, measure.value, `Your ${name}`, write);
    const cases = write.count(`Cases behind your ${name}`, measure.sampleSize, 'case');
    return write.done(`Your ${name} is ${value}, from ${cases}.`);
  });
}
