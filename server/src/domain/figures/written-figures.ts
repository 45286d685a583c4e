import { CURRENCY_SYMBOL, CURRENCY_WORD, currenciesOf, isHundredth } from './currencies.ts';
import { digitsOf, SPELLED_NUMBER } from './number-words.ts';

/** POINTS are an index's or percentage points, whichever the fact is in. */
type WrittenUnit = 'MONEY' | 'PERCENT' | 'POINTS' | 'MULTIPLE' | 'NONE';
export type Sign = -1 | 0 | 1;

export interface WrittenFigure {
  start: number;
  end: number;
  /** The number as written, without its sign or scale. */
  amount: number;
  decimals: number;
  /** What K, M or "basis points" multiply the amount by. */
  scale: number;
  /** Zero when none is written. */
  sign: Sign;
  unit: WrittenUnit;
  /** The codes that its currency can mean. */
  currencies: string[];
}

const SCALES: Record<string, number> = { k: 1e3, m: 1e6, b: 1e9, t: 1e12 };

const FIGURE = new RegExp(
  [
    // Not the tail of a word or a number, as in H100 and GPT-4.
    String.raw`(?<![a-z\d_]|\d[.,]|(?<!\d(?:[kmbtx]|bn))(?<=[a-z_])-(?=\d+(?![\d%]|\.\d)))`,
    String.raw`(?<sign>(?<![%)-])[-+]|(?:minus|negative|plus) )?`,
    String.raw`(?:(?<prefix>${CURRENCY_SYMBOL}) ?(?<innerSign>[-+])?)?`,
    String.raw`(?:(?<digits>\d{1,3}(?:,\d{2,3}){0,5},\d{3}(?!\d)(?:\.\d+)?|\d+,\d{1,2}(?= ?[%€])|\d+(?:\.\d+)?|(?<!\.)\.\d+)|(?<spelled>${SPELLED_NUMBER}))`,
    String.raw`(?:(?<scale>[ -]?(?:thousand|[mb]illion|trillion|[mbt]n|[mb]ln|bil|mm)|[kmbt]| [kmb](?![-&]))\b)?`,
    String.raw`(?:[ -]?(?:(?<percent>%|(?:per[ -]?cent(?:age[ -]points?)?|pct|pp)\b)`,
    String.raw`|(?<basis>(?:basis[ -]points?|bps?)\b)|(?<points>(?:points?|pts?)\b)`,
    String.raw`|(?<multiple>×|(?:x|times|fold)\b)`,
    String.raw`|(?<suffix>${CURRENCY_WORD}|${CURRENCY_SYMBOL})(?![a-z\d'])))?`,
  ].join(''),
  'gu',
);

/** "Three times" counts occasions, unless it is three times something. */
const MULTIPLIED =
  /^ (?:its|the|their|an?|as|normal|usual|average|typical|higher|greater|bigger|trailing|earnings|equity)\b/u;

/** Every number with its sign, scale and unit, from plain text. */
export function writtenFigures(plain: string): WrittenFigure[] {
  return [...plain.matchAll(FIGURE)].flatMap(({ 0: found, index: start, groups = {} }) => {
    const { sign, innerSign, prefix, suffix, digits, spelled, scale, basis } = groups;
    const end = start + found.length;
    const after = plain.slice(end, end + 12);
    const unit = unitOf(groups);
    // Letters straight after a number make a name or an ordinal: 5G, 23andMe, 3rd.
    if (unit === 'NONE' && /^[a-z]/u.test(after)) return [];
    if (spelled && !isSpelledAmount(unit, scale, after)) return [];
    const number = spelled ? digitsOf(spelled) : withPoint(digits ?? '');
    const currency = suffix && (!prefix || prefix === '$') ? suffix : prefix;
    return {
      start,
      end,
      amount: Number(number),
      decimals: number.split('.')[1]?.length ?? 0,
      scale: basis || isHundredth(currency ?? '') ? 0.01 : scaleOf(scale),
      sign: signOf(sign ?? innerSign),
      unit,
      currencies: currency ? currenciesOf(currency) : [],
    };
  });
}

function unitOf(parts: Record<string, string | undefined>): WrittenUnit {
  if (parts.percent ?? parts.basis) return 'PERCENT';
  if (parts.prefix ?? parts.suffix) return 'MONEY';
  if (parts.points) return 'POINTS';
  return parts.multiple ? 'MULTIPLE' : 'NONE';
}

function isSpelledAmount(unit: WrittenUnit, scale: string | undefined, after: string): boolean {
  if (unit === 'MULTIPLE') return MULTIPLIED.test(after);
  return unit === 'PERCENT' || unit === 'MONEY' || scale !== undefined;
}

/** A comma before the last one or two digits is a decimal mark. */
function withPoint(digits: string): string {
  return digits.replace(/,(?=\d{1,2}$)/u, '.').replaceAll(',', '');
}

function scaleOf(written = ''): number {
  const word = written.replace(/^[ -]/u, '');
  return word === 'thousand' ? 1e3 : (SCALES[word.charAt(0)] ?? 1);
}

function signOf(written: string | undefined): Sign {
  if (!written) return 0;
  return written === '+' || written === 'plus ' ? 1 : -1;
}
