import { withoutNoise } from '../../domain/money/minor-units.ts';
import { numberIn, type DecimalMark } from '../tables/number-spellings.ts';

const CODES = new Set([...Intl.supportedValuesOf('currency'), 'GBX', 'ZAC', 'ILA', 'USX']);

/** `$` and `¥` are not here, since several currencies share each. */
const SIGNS = new Map(
  Object.entries({
    '€': 'EUR',
    EURO: 'EUR',
    '£': 'GBP',
    P: 'GBX',
    PENCE: 'GBX',
    '₹': 'INR',
    US$: 'USD',
    C$: 'CAD',
    CA$: 'CAD',
    A$: 'AUD',
    AU$: 'AUD',
    HK$: 'HKD',
    R$: 'BRL',
  }),
);

/** The code for a code or a sign. Pence are GBX. */
export function currencyIn(text: string): string | null {
  if (text === 'GBp') return 'GBX';
  if (CODES.has(text)) return text;
  const upper = text.normalize('NFKC').toUpperCase().replace(/\.$/, '');
  return CODES.has(upper) ? upper : (SIGNS.get(upper) ?? null);
}

const UNIT = /[A-Z]{1,2}\$|[€£₹]|(?<![a-z])[a-z]{3}(?![a-z])|(?<=\d ?)p$/i;
const PLAIN = /^-?[\d.]+$/;

/** Takes `@33.10`, `USD 52.07`, `52,07 €` and `496p` apart. */
export function figureParts(text: string): { digits: string; currency: string | null } {
  if (PLAIN.test(text)) return { digits: text, currency: null };
  const bare = text.replace(/^[@'] ?/, '');
  const [unit = ''] = UNIT.exec(bare) ?? [];
  const currency = currencyIn(unit);
  if (currency === null) return { digits: bare, currency };
  const [before = '', ...after] = bare.split(unit);
  return { digits: before.trim() + after.join(unit).trim(), currency };
}

/** The value with each decimal mark. Both are set, and differ, only for the likes of `1.234`. */
export function readingsOf(digits: string): Record<DecimalMark, number | null> {
  const point = numberIn(digits, '.');
  const comma = /[.,]/.test(digits) ? numberIn(digits, ',') : point;
  return { '.': point && withoutNoise(point), ',': comma && withoutNoise(comma) };
}

/** Within a fiftieth, which leaves room for rounding and fees. */
export function isNear(value: number, target: number): boolean {
  return Math.abs(value / target - 1) < 0.02;
}
