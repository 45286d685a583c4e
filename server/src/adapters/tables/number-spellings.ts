export type DecimalMark = '.' | ',';

/** How spreadsheets, pandas and Yahoo write a missing number or date. */
export const NO_VALUE = /^(?:|null|none|nan|nat|#?n\/?a|[-–—]+)$/i;

/** Digits alone, or in groups of three (or of two and then three, as in India). */
const pattern = (mark: string, separator: string) =>
  new RegExp(
    `^(?:\\d*|[1-9]\\d{0,2}(?:[${separator} '’]\\d{2,3})*[${separator} '’]\\d{3})` +
      `(?:[${mark}]\\d*)?(?:e[-+]?\\d+)?$`,
    'i',
  );

const PATTERNS = { '.': pattern('.', ','), ',': pattern(',', '.') };
const PLAIN = /^-?\d+(?:\.\d+)?$/;

/** More characters than any price or total has. */
const MAX_NUMBER_LENGTH = 40;

/** The number as written with that decimal mark, with any grouping and currency sign; or null. */
export function numberIn(text: string, mark: DecimalMark): number | null {
  if (text.length > MAX_NUMBER_LENGTH) return null;
  if (mark === '.' && PLAIN.test(text)) return Number(text);
  const signed = text
    .normalize('NFKC')
    .replace(/ ?[$€£¥₹] ?/, '')
    .replace(/^\((.*)\)$|^(.*)-$|^[−–](.*)$/, '-$1$2$3')
    .trim();
  const digits = signed.replace(/^[-+]/, '');
  if (!/^[.,]?\d/.test(digits) || !PATTERNS[mark].test(digits)) return null;
  const value = Number(digits.replace(mark === '.' ? /[, '’]/g : /[. '’]/g, '').replace(',', '.'));
  if (!Number.isFinite(value)) return null;
  return signed.startsWith('-') ? -value : value;
}

/** A few slips cannot outvote this many values, so the rest need not be read twice. */
export const DECISIVE_LEAD = 50;

/** The mark that most of the telling values use; null when none tells, as `1,234` does not. */
export function decimalMarkOf(texts: readonly string[]): DecimalMark | null {
  let lead = 0;
  for (const text of texts) {
    lead += Number(numberIn(text, '.') !== null) - Number(numberIn(text, ',') !== null);
    if (Math.abs(lead) >= DECISIVE_LEAD) break;
  }
  if (lead === 0) return null;
  return lead > 0 ? '.' : ',';
}
