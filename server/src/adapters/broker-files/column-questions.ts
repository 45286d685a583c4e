import { listed } from '../../domain/text/formats.ts';
import { shown } from '../tables/file-errors.ts';
import type { Conventions } from './conventions.ts';
import { lackingIn } from './layout.ts';
import { OpenQuestion } from './question.ts';
import type { Table } from './table.ts';

/** A journal with one row for each round trip, of which only half would be read. */
const EXIT =
  /^(?:exit(?:price|date|time)?|(?:sell|sale|sold)(?:price|date)|close(?:date|time)|date(?:sold|closed))$/;

function doubtAbout({ layout }: Table, file: Conventions, confirmed: boolean): string | null {
  const exit = layout.headings.find(({ key }) => EXIT.test(key));
  if (exit && !confirmed)
    return `the column ${shown(exit.text)} suggests that a row holds both a buy and a sell. Give each a row of its own, or choose the columns of one.`;
  const lacking = lackingIn(layout).map((need) => `the ${need}`);
  if (lacking.length > 0)
    return `no column is known to hold ${listed(lacking)}. Say which column holds what.`;
  const placed = Object.values(layout.places);
  const price = layout.headings.find(({ key }, at) => /price/.test(key) && !placed.includes(at));
  if (price && layout.places.PRICE === undefined && !confirmed)
    return `the column ${shown(price.text)} may hold the price of each trade. Choose it, or confirm the columns without it to work the price out from the amount.`;
  const unsure = layout.unsure.map((column) => shown(layout.headings[column]?.text ?? ''));
  if (unsure.length > 0)
    return `${listed(unsure)} may hold fees. Choose each column that does as a fee, or confirm the columns as they are.`;
  if (confirmed || layout.places.SIDE !== undefined || file.signedQuantities) return null;
  return "no column says which trades are buys and which are sells, and no quantity is negative. Choose the side's column, or confirm the columns without one if all are buys.";
}

/** For a file that is read by its column names. */
export function askAboutColumns(table: Table, file: Conventions, confirmed: boolean): void {
  const doubt = doubtAbout(table, file, confirmed);
  if (doubt === null) return;
  const where =
    table.headerLine === 0 ? 'The file has no header, and' : `Line ${table.headerLine}:`;
  const garbled = table.layout.headings.some(({ text }) => text.includes('\uFFFD'));
  const encoding = garbled ? ' The header is not UTF-8, so saving as CSV UTF-8 may be enough.' : '';
  throw new OpenQuestion('COLUMNS', `${where} ${doubt}${encoding}`);
}
