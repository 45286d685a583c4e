import { median } from 'simple-statistics';
import { ANY_FILE } from './column-names.ts';
import { NO_FEE, sizeOf } from './fee-columns.ts';
import { isNear } from './figures.ts';
import type { Field } from './format.ts';
import type { Heading } from './headings.ts';
import type { SheetRow } from './sheet.ts';

/** The trade's total in one file, and its fee in another. */
const COST = /^(?:total)?costs?$/;
const HINTS_AT_FEE =
  /fee|comm?iss?ion|charge|costs|expense|duty|tax(?:es|paid|amount)?$|steuer|kosten|gebue?hr/;
const OTHER_FIGURE = /incl|excl|after|before|withh|rat(?:e|io)$|percent|pct|bps|(?:id|code|type)$/;

/** As shares of the trade's value. */
const LARGEST_FEE = 0.1;
const SMALLEST_TOTAL = 0.5;
const POUNDS_FOR_PENCE = 0.01;
/** No exchange rate moves this much, so shares that do are not a total in another currency. */
const UNEVEN = 2;

type Places = Partial<Record<Field, number>>;

/** Each figure of the column against its trade's value, and against its price. */
function measured(column: number, places: Places, sample: readonly SheetRow[]) {
  return sample.flatMap(({ cells }) => {
    const size = (field: Field) => sizeOf(cells[places[field] ?? -1]);
    const value = places.PRICE === undefined ? size('AMOUNT') : size('PRICE') * size('QUANTITY');
    const figure = sizeOf(cells[column]);
    if (figure === 0 || value === 0) return [];
    return [{ share: figure / value, ofPrice: (figure * size('QUANTITY')) / value }];
  });
}

function verdictOn(key: string, rows: ReturnType<typeof measured>): 'FEE' | 'UNSURE' | null {
  const plural = COST.test(key) && key.endsWith('s');
  if (rows.length === 0) return plural ? 'FEE' : null;
  const shares = rows.map(({ share }) => share);
  const usual = median(shares);
  if (usual >= SMALLEST_TOTAL) return null;
  if (!COST.test(key)) return 'UNSURE';
  if (shares.every((share) => isNear(share, POUNDS_FOR_PENCE))) return plural ? 'UNSURE' : null;
  if (plural) return usual <= LARGEST_FEE ? 'FEE' : 'UNSURE';
  const [least, most] = [Math.min(...shares), Math.max(...shares)];
  const perShare = rows.every(({ ofPrice }) => ofPrice > 1 / UNEVEN && ofPrice < UNEVEN);
  return most <= LARGEST_FEE && most > UNEVEN * least && !perShare ? 'FEE' : 'UNSURE';
}

/** Of the columns whose names leave it open, those whose figures are fees, and those that may be. */
export function costColumns(
  headings: readonly Heading[],
  places: Places,
  sample: readonly SheetRow[],
): { fees: number[]; unsure: number[] } {
  const verdicts = headings.map(({ key, text }, column) => {
    const spare = column === places.AMOUNT || !Object.values(places).includes(column);
    const hinted = HINTS_AT_FEE.test(key) && !OTHER_FIGURE.test(key) && !NO_FEE.test(text);
    if (!spare || ANY_FILE.fees?.test(key) || !(COST.test(key) || hinted) || text.includes('%'))
      return null;
    return verdictOn(key, measured(column, places, sample));
  });
  const judged = (verdict: string) => [...verdicts.keys()].filter((at) => verdicts[at] === verdict);
  return { fees: judged('FEE'), unsure: judged('UNSURE') };
}
