import type { WrittenFigure } from './written-figures.ts';

/** One figure, or the two ends of a range. */
export type FigureGroup = [WrittenFigure] | [WrittenFigure, WrittenFigure];

/** Pairs the ends of "5-7 %" and "between $1 and $2 billion", which share a unit and a scale. */
export function withRanges(figures: readonly WrittenFigure[], plain: string): FigureGroup[] {
  const groups: FigureGroup[] = [];
  for (const figure of figures) {
    const last = groups.at(-1);
    if (last?.length === 1 && isRange(last[0], figure, plain)) {
      groups[groups.length - 1] = sharingUnits(last[0], figure);
    } else groups.push([figure]);
  }
  return groups;
}

function isRange(from: WrittenFigure, to: WrittenFigure, plain: string): boolean {
  if (
    from.unit !== to.unit &&
    from.unit !== 'NONE' &&
    (from.unit !== 'MONEY' || to.unit !== 'NONE')
  ) {
    return false;
  }
  const written = plain.slice(from.start, from.end);
  if (to.unit !== 'NONE' && /^(?:19|20)\d\d$/u.test(written)) return false;
  const link = plain.slice(from.end, to.start);
  if (link === ' and ') return plain.endsWith('between ', from.start);
  return link === '-' || link === ' - ' || link === ' to ';
}

function sharingUnits(from: WrittenFigure, to: WrittenFigure): FigureGroup {
  const { unit, currencies } = to.unit === 'NONE' ? from : to;
  const scale = from.scale === 1 && from.amount <= to.amount ? to.scale : from.scale;
  return [
    { ...from, scale, ...(from.unit === 'NONE' && { unit, currencies }) },
    { ...to, unit, currencies },
  ];
}
