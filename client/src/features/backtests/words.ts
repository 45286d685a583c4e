import type { BacktestRowFragment, BacktestStep, BacktestStrategy } from '../../api/generated.ts';
import { formatDay } from '../../finance/dates.ts';
import type { Tone } from '../../ui/theme.ts';

export const STEPS: Record<BacktestStep, string> = {
  DAY: 'Daily',
  WEEK: 'Weekly',
  MONTH: 'Monthly',
};

/** Each line differs in its stroke too, so that colour is never the only cue. */
export const STROKES = {
  DESK: { tone: 'accent', width: 3, style: 'solid' },
  BENCHMARK: { tone: 'neutral', width: 1, style: 'solid' },
  EQUAL_WEIGHT: { tone: 'teal', width: 2, style: 'solid' },
  MOMENTUM: { tone: 'orange', width: 2, style: 'dotted' },
} as const satisfies Record<BacktestStrategy, { tone: Tone; width: number; style: string }>;

export const strategyName = (strategy: BacktestStrategy, benchmark: string) =>
  ({
    DESK: 'The desk',
    BENCHMARK: benchmark,
    EQUAL_WEIGHT: 'Equal-weight holding',
    MOMENTUM: 'Plain momentum',
  })[strategy];

const NAMED_SYMBOLS = 3;

export function titleOf({ symbols }: Pick<BacktestRowFragment, 'symbols'>): string {
  if (symbols.length <= NAMED_SYMBOLS) return symbols.join(', ');
  return `${symbols.slice(0, NAMED_SYMBOLS - 1).join(', ')} and ${symbols.length - NAMED_SYMBOLS + 1} more`;
}

export const periodOf = ({ from, to }: { from: string; to: string }) =>
  `${formatDay(from)} to ${formatDay(to)}`;
