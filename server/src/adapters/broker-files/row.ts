import { InvalidInputError } from '../../domain/failures/refusals.ts';
import { withoutNoise } from '../../domain/money/minor-units.ts';
import { either } from '../../domain/text/formats.ts';
import type { Day } from '../../domain/time/day.ts';
import { shown } from '../tables/file-errors.ts';
import { NO_VALUE } from '../tables/number-spellings.ts';
import { figureCells, type Conventions } from './conventions.ts';
import { currencyIn, figureParts, readingsOf } from './figures.ts';
import type { Field, Restated } from './format.ts';
import type { Heading } from './headings.ts';
import { writtenMomentIn, type WallTime, type WrittenMoment } from './moments.ts';
import { OpenQuestion } from './question.ts';
import type { Cell } from './sheet.ts';
import type { TableRow } from './table.ts';

/** Most figures, which need none of the slower care. */
const UNMISTAKABLE = /^-?\d{1,9}(?:\.\d\d?)?$/;

const FIRST_PARTS = { DAY_FIRST: 'the day', MONTH_FIRST: 'the month', YEAR_FIRST: 'the year' };

export interface Figure {
  amount: number;
  /** Null where neither the cell nor its heading gives one. */
  currency: string | null;
}

export function unreadable(what: string, text: string, complaint: string): InvalidInputError {
  const garbled = 'is not UTF-8. Save the file as CSV UTF-8.';
  if (text === '') return new InvalidInputError(`The ${what} is missing.`);
  return new InvalidInputError(
    `The ${what} ${shown(text)} ${text.includes('\uFFFD') ? garbled : complaint}`,
  );
}

/** One row's cells by field. An empty cell reads as '' or null, and one that cannot be read throws. */
export class Row {
  readonly source: TableRow;
  readonly file: Conventions;
  restated: Restated = {};
  #date: WrittenMoment | null | undefined;

  constructor(source: TableRow, file: Conventions) {
    this.source = source;
    this.file = file;
  }

  heading(field: Field): Heading | undefined {
    const { headings, places } = this.source.layout;
    const column = places[field];
    return column === undefined ? undefined : headings[column];
  }

  above(key: string): string {
    return this.file.above(key);
  }

  /** Without the marks that keep a spreadsheet from taking it for a formula or a number. */
  text(field: Field): string {
    const column = this.source.layout.places[field];
    const cell = this.restated[field] ?? (column === undefined ? '' : this.source.cells[column]);
    if (!cell) return String(cell ?? '');
    const text = String(cell).replace(/^'(?=[-=+@\t\r])|^="(.*)"$/, '$1');
    return field !== 'NOTE' && /^(?:[-–—]+|#?n\/a|null)$/i.test(text) ? '' : text.trim();
  }

  figure(field: Field): Figure | null {
    const what = field.toLowerCase();
    const column = this.source.layout.places[field];
    const restated = this.restated[field];
    if (restated !== undefined) return this.#figureIn(restated, what, column);
    return column === undefined ? null : this.#figureAt(column, what);
  }

  number(field: Field): number | null {
    return this.figure(field)?.amount ?? null;
  }

  /** Positive for a cost. */
  fees(): Figure[] {
    const { cells, layout } = this.source;
    return layout.fees.flatMap((column) => {
      const fee = cells[column] === '' ? null : this.#figureAt(column, 'fee');
      if (!fee?.amount) return [];
      const key = layout.headings[column]?.key;
      const own = layout.headings.findIndex((heading) =>
        [`currency${key}`, `${key}currency`].includes(heading.key),
      );
      const written = String(cells[own] ?? '') || this.text('FEE_CURRENCY');
      const currency = fee.currency ?? currencyIn(written) ?? (written || null);
      return { amount: fee.amount * this.file.costSignOf(column), currency };
    });
  }

  /** Null, and no question, where the date is in doubt. */
  day(): Day | null {
    const days = this.file.daysOf(this.#writtenDate()?.date ?? '');
    return days.length === 1 ? (days[0]?.day ?? null) : null;
  }

  moment(): { day: Day; time: WallTime | null } {
    const date = this.#writtenDate();
    const day = this.#dayIn(date, 'date', this.text('DATE'));
    const text = this.text('TIME');
    const time = NO_VALUE.test(text) ? date : writtenMomentIn(text, true);
    if (!time) throw unreadable('time', text, 'is not a time. Write it like 14:30.');
    const ownDay = time.date === '' ? day : this.#dayIn(time, 'time', text);
    const zone = time.zone ?? this.heading('TIME')?.zone ?? this.heading('DATE')?.zone ?? null;
    const { clockMs } = time;
    return { day, time: clockMs === null ? null : { day: ownDay, clockMs, zone } };
  }

  #writtenDate(): WrittenMoment | null {
    return (this.#date ??= writtenMomentIn(this.text('DATE')));
  }

  #dayIn(written: WrittenMoment | null, what: string, text: string): Day {
    const readings = this.file.daysOf(written?.date ?? '');
    const [first, other] = readings;
    const fix = what === 'date' ? 'YYYY-MM-DD' : '14:30';
    if (!first) throw unreadable(what, text, `cannot be read. Write it like ${fix}.`);
    if (!other) return first.day;
    const days = either(readings.map(({ day }) => day));
    const parts = either(readings.map(({ order }) => FIRST_PARTS[order]));
    throw new OpenQuestion(
      'DATE_ORDER',
      `Line ${this.source.line}: the date ${shown(text)} may be ${days}. Say whether ${parts} comes first.`,
    );
  }

  #figureAt(column: number, what: string): Figure | null {
    const [cell, beside] = figureCells(this.source, column);
    const figure = this.#figureIn(cell, what, column);
    if (figure) figure.currency ??= beside ?? this.source.layout.headings[column]?.currency ?? null;
    return figure;
  }

  #figureIn(cell: Cell, what: string, column: number | undefined): Figure | null {
    if (typeof cell === 'number') return { amount: withoutNoise(cell), currency: null };
    if (UNMISTAKABLE.test(cell)) return { amount: Number(cell), currency: null };
    const { digits, currency } = figureParts(cell.replace(/^="(.*)"$/, '$1'));
    if (NO_VALUE.test(digits.replace(/^\$ */, ''))) return null;
    const readings = readingsOf(digits);
    const { '.': point, ',': comma } = readings;
    const amount = readings[this.file.markOf(column) ?? '.'] ?? point ?? comma;
    if (amount === null) throw unreadable(what, cell, 'is not a number.');
    if (this.file.markOf(column) || point === null || comma === null || point === comma)
      return { amount, currency };
    throw new OpenQuestion(
      'DECIMAL_MARK',
      `Line ${this.source.line}: the ${what} ${shown(cell)} may be ${point} or ${comma}. Say whether decimals follow a point or a comma.`,
    );
  }
}
