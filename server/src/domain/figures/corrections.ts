import { formatPercent } from '../facts/figures.ts';
import type { MeasuredMove } from '../moves/move.ts';
import type { PostFigure, PostGrounds } from './post-figures.ts';

export function moveInWords({ instrument, statistics: { change } }: MeasuredMove): string {
  return `${instrument.symbol} ${change < 0 ? 'fell' : 'rose'} ${formatPercent(Math.abs(change))}`;
}

export function correctionsOf(
  _content: string,
  figures: readonly PostFigure[],
  _grounds: PostGrounds,
) {
  return figures.flatMap(({ start, end, text, fault }) =>
    fault
      ? {
          start,
          end,
          text,
          fault,
          message: `No fact supports “${text}”.`,
          nearestFact: null,
          replacement: null,
        }
      : [],
  );
}
