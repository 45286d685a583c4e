import { literal } from '../text/patterns.ts';

const DOLLARS = ['USD', 'CAD', 'AUD', 'NZD', 'HKD', 'SGD', 'TWD', 'MXN'];

// Codes that are also English words, such as TRY and ALL, are left out.
const CODES = [
  ...DOLLARS,
  ...'EUR GBP GBX JPY CNY CHF INR KRW BRL SEK NOK DKK PLN ZAR ILS IDR THB SAR AED'.split(' '),
];

/** Each way to write a currency, and the codes that it can mean. */
const SYMBOLS: Record<string, string[]> = {
  us$: ['USD'],
  ca$: ['CAD'],
  c$: ['CAD'],
  au$: ['AUD'],
  a$: ['AUD'],
  nz$: ['NZD'],
  hk$: ['HKD'],
  nt$: ['TWD'],
  s$: ['SGD'],
  r$: ['BRL'],
  $: DOLLARS,
  '€': ['EUR'],
  '£': ['GBP'],
  '¥': ['JPY', 'CNY'],
  '₹': ['INR'],
  '₩': ['KRW'],
  rmb: ['CNY'],
  ...Object.fromEntries(CODES.map((code) => [code.toLowerCase(), [code]])),
};

const WORDS: Record<string, string[]> = {
  'us dollar': ['USD'],
  'u.s. dollar': ['USD'],
  'canadian dollar': ['CAD'],
  'australian dollar': ['AUD'],
  'hong kong dollar': ['HKD'],
  dollar: DOLLARS,
  buck: DOLLARS,
  cent: [...DOLLARS, 'EUR'],
  euro: ['EUR'],
  'british pound': ['GBP'],
  pound: ['GBP'],
  pence: ['GBP'],
  'japanese yen': ['JPY'],
  yen: ['JPY'],
  yuan: ['CNY'],
  'swiss franc': ['CHF'],
  franc: ['CHF'],
  'indian rupee': ['INR'],
  rupee: ['INR'],
  'korean won': ['KRW'],
  won: ['KRW'],
};

const patternOf = (names: object) => Object.keys(names).map(literal).join('|');

export const CURRENCY_SYMBOL = patternOf(SYMBOLS);
export const CURRENCY_WORD = `(?:${patternOf(WORDS)})s?`;

export function currenciesOf(written: string): string[] {
  return SYMBOLS[written] ?? WORDS[written.replace(/s$/u, '')] ?? [];
}

export function isHundredth(written: string): boolean {
  return /^(?:cents?|pence)$/u.test(written);
}
