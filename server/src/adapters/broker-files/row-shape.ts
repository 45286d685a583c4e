import { activityIn, isDealing, mentionsSide } from './activities.ts';
import { FIGURES } from './conventions.ts';
import type { Row } from './row.ts';
import { filledCells } from './sheet.ts';

const TOTAL = /^(?:\p{L}+ )?(?:sub)?(?:totals?|totaal|sum|summe|gesamt|average)\b/iu;

/** A title, a total or a disclaimer: nothing that the trader could miss. */
export function isNoise(row: Row): boolean {
  const { level } = row.file;
  const own = row.text('LEVEL').toLowerCase();
  if (level !== undefined && own !== '' && own !== level) return true;
  if (row.day() !== null) return false;
  const filled = filledCells(row.source.cells).map(String);
  const [first = ''] = filled;
  // A whole row lands in one cell when it has another delimiter than the rest.
  if (filled.length === 1)
    return !(/\d[-/.]\d+[-/.]\d/.test(first) && (mentionsSide(first) || /^\d\S+$/.test(first)));
  const activity = activityIn(row.text('SIDE'));
  if (isDealing(activity)) return false;
  // A security may be called Total too.
  const security = row.text('SYMBOL') || row.text('ISIN');
  if (filled.some((cell) => TOTAL.test(cell) && (!security || cell === first))) return true;
  if (/^\d/.test(row.text('DATE'))) return false;
  const hasFigure = FIGURES.some((field) => /^\W*\d/.test(row.text(field)));
  return !hasFigure && !(mentionsSide(filled.join(' ')) && /\d[-/.]\d/.test(filled.join(' ')));
}

/** Why the cells may not be under their own headings; null if they are. */
export function misalignment({ source, file }: Row): string | null {
  const { cells, layout } = source;
  const { headings, places, fees } = layout;
  const figures = [...FIGURES.flatMap((field) => places[field] ?? []), ...fees];
  const isCut = (column: number) =>
    /^\D*\d+$/.test(String(cells[column])) && /^\d/.test(String(cells[column + 1]));
  const tooLong =
    cells.length > headings.length &&
    (cells.slice(headings.length).some((cell) => cell !== '') ||
      (cells.length > file.usualWidth && figures.some(isCut)));
  const tooShort =
    file.keepsWidth && cells.length <= Math.max(...figures, places.CURRENCY ?? 0, places.SIDE ?? 0);
  if (!tooLong && !tooShort) return null;
  const count = cells.length === 1 ? '1 cell' : `${cells.length} cells`;
  return `It has ${count}, and the header ${headings.length}. Give each column one cell, and quote any value that holds the separator.`;
}
