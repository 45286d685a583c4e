const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen`.split(/\s+/u);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

const VALUES = new Map<string, number>([
  ...SMALL.map((word, index) => [word, index] as const),
  ...TENS.map((word, index) => [word, 10 * (index + 2)] as const),
]);

const DIGIT = `(?:${SMALL.slice(0, 10).join('|')})`;
const TO_99 = `(?:(?:${TENS.join('|')})(?:[- ]${DIGIT})?|${SMALL.join('|')})\\b`;
const WHOLE = `(?:(?:a|${DIGIT}) hundred(?: (?:and )?${TO_99})?|${TO_99})`;

/** Up to 999, such as "twenty-four", "three point nine" and "two and a half". */
export const SPELLED_NUMBER = `half(?: an?| of one)(?= per)|${WHOLE}(?: and a half| point(?: ${DIGIT}\\b){1,4})?`;

/** The same number in digits, which keeps its precision. */
export function digitsOf(spelled: string): string {
  if (spelled.startsWith('half')) return '0.5';
  const [whole = '', decimals] = spelled.replace('and a half', 'point five').split(' point ');
  const total = whole
    .split(/[- ]/u)
    .reduce((sum, word) => (word === 'hundred' ? 100 * (sum || 1) : sum + valueOf(word)), 0);
  return decimals ? `${total}.${decimals.split(' ').map(valueOf).join('')}` : String(total);
}

function valueOf(word: string): number {
  return VALUES.get(word) ?? 0;
}
