import { formatPercent } from '../../text/formats.ts';
import type { Rewrite } from './rewriting.ts';

// The ways in which people write a figure, each turned into the digits that the checker reads.

const SYMBOLS: Record<string, string> = {
  '٪': '%',
  '﹪': '%',
  '➖': '-',
  '➕': '+',
  '⁄': '/',
  '💯': '100',
};
const DECIMALS: Record<string, string> = { '¼': '.25', '½': '.5', '¾': '.75' };

/** Unicode lays each script's digits out in a run of ten, from zero. */
function digitOf(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero -= 1;
  return String((code - zero) % 10);
}

/** LinkedIn has no bold, so writers use mathematical letters; a keycap is a digit in a frame. */
const CHARACTERS: Rewrite[] = [
  [/[\p{Default_Ignorable_Code_Point}\u0332-\u0338]|\u20E3/gu, () => ''],
  [/(?<=\d)[¼½¾]/gu, ([part]) => DECIMALS[part] ?? part],
  [/[\p{No}\u{1D400}-\u{1D7FF}！-～]/gu, ([styled]) => styled.normalize('NFKC')],
  [/(?![0-9])\p{Nd}/gu, ([digit]) => digitOf(digit)],
  [/[٪﹪➖➕⁄]|💯(?=%)/gu, ([symbol]) => SYMBOLS[symbol] ?? symbol],
  [/[涨漲跌](?:了|幅)?/gu, ([word]) => (word.startsWith('跌') ? ' down ' : ' up ')],
  [/(?<=\b(?:up|down))(?=\d)/giu, () => ' '],
  [/(?<=\d) ?pc\b/gu, () => '%'],
  [/(?<=\dx)['’]?e?d\b|(?:-(?:odd|ish|plus)| or so)(?= per ?cent)/giu, () => ''],
  [
    /(?<=\bworth \S{1,8} ?% )(?:more|less)\b/giu,
    ([word]) => (/more/iu.test(word) ? 'higher' : 'lower'),
  ],
  [/(?<=(?<![\p{L}\d])(?!(?:720|1080)p)\d[\d.,]{0,9})p\b(?!\.m)/gu, () => ' pence'],
];

const TIMES: Record<string, number> = {
  doubl: 2,
  twice: 2,
  tripl: 3,
  trebl: 3,
  thrice: 3,
  quadrupl: 4,
  quintupl: 5,
};
const FOLDS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const PARTS = ['half', 'third', 'quarter', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

const HEDGE = '(?:(?<hedge>more than|over|nearly|almost|about|roughly) )?';
const MULTIPLIED = String.raw`(?<times>doubl|tripl|trebl|quadrupl|quintupl)(?:ed|ing|es(?= (?:in (?:value|price|a day)|today|on|after|overnight)\b|[.!]))\b(?! (?:down|back|over|as|up on)\b)`;
const FRACTION = String.raw`(?:(?:(?<count>an?|one|two|three)[ -])(?<part>${PARTS.join('|')})s?|half|(?<top>[1-9])/(?<bottom>10|[2-9]))`;
const MOVED = String.raw`(?:lost|los(?:es|ing)|shed(?:s|ding)?|gain(?:ed|s|ing)|add(?:ed|s)|eras(?:ed|es|ing)|wip(?:ed|es|ing) out|fell|rose|dropped|jumped|sank|plunged|soared|surged|up|down)(?: by)?`;
const OF_VALUE = String.raw` (?:of )?(?:its|their|the(?: \S+'s)?) (?:market |share )?(?:value|cap|worth|price)`;
/** "Down a quarter" is a size, and "down a third day" or "lost half the room" is none. */
const ENDS_SIZE = String.raw`(?=${OF_VALUE}|[.,;:!?]|$| (?:today|on|in|after|as|to|since|this|overnight)\b)`;

const phrase = (source: string) => new RegExp(source, 'gimu');
const hedgeIn = ({ groups }: RegExpExecArray) => groups?.hedge ?? 'about';

function multiplied(match: RegExpExecArray, times: number): string {
  const isVolume = /\b(?:volumes?|turnover) (?:\w+ )?$/iu.test(
    match.input.slice(0, match.index).slice(-30),
  );
  return isVolume
    ? `was ${hedgeIn(match)} ${times}x`
    : `rose ${hedgeIn(match)} ${100 * (times - 1)}%`;
}

function fraction(match: RegExpExecArray): string {
  const { count = 'a', part = 'half', top, bottom } = match.groups ?? {};
  const parts = Number(top ?? FOLDS.indexOf(count.toLowerCase()) + 2);
  const whole = Number(bottom ?? PARTS.indexOf(part.toLowerCase()) + 2);
  return `${hedgeIn(match)} ${Math.round((100 * parts) / whole)}%`;
}

const timesIn = ({ groups }: RegExpExecArray) => TIMES[groups?.times?.toLowerCase() ?? ''] ?? 0;

const PHRASES: Rewrite[] = [
  [
    phrase(String.raw`\bin (positive|negative) territory\b`),
    ([, side = '']) => (side.toLowerCase() === 'positive' ? 'in the green' : 'in the red'),
  ],
  [phrase(String.raw`(?<=\ban? [\d.]{1,8} ?% )return\b(?! on)`), () => 'gain'],
  // Only the passive is a fall: "crushed estimates" is good news.
  [
    phrase(
      String.raw`\b(?:got|gets|was|were) (?:\w+ly )?(?:crush|smash|wreck|destroy|maul|slamm|hammer|batter|pummell?|clobber|slaughter)ed(?=[.,;:!]|$| (?:today|on|after|as)\b)`,
    ),
    () => 'fell',
  ],
  // "Ended up 5% lower" did not go up.
  [
    phrase(
      String.raw`(?<=\b(?:end(?:ed|s|ing)|wound)) up(?= (?:[^\s,;]+ ){0,3}(?:lower|in the red)\b| (?:down|[a-z]+ing)\b)`,
    ),
    () => '',
  ],
  [
    phrase(
      String.raw`\b(?:made|earned|pocketed|banked)(?= (?:an? )?${HEDGE}[\d.]{1,8} ?(?:%|per ?cent))`,
    ),
    () => 'gained',
  ],
  [phrase(String.raw`\b${HEDGE}${MULTIPLIED}`), (match) => multiplied(match, timesIn(match))],
  [
    phrase(
      String.raw`\b${HEDGE}(?:halved|halving(?= (?:in|its)\b)|(?:cut|slashed|chopped) in half)\b`,
    ),
    (match) => `fell ${hedgeIn(match)} 50%`,
  ],
  [
    phrase(
      String.raw`\b(?<times>twice|thrice|doubl|tripl|quadrupl)e?(?= (?:its |the )?(?:usual|normal|average|typical)\b)`,
    ),
    (match) => `${timesIn(match)} times`,
  ],
  [
    phrase(String.raw`\b(${FOLDS.join('|')})-?fold\b`),
    ([, word = '']) => `${FOLDS.indexOf(word.toLowerCase()) + 2}x`,
  ],
  [phrase(String.raw`(?<=\b${MOVED} )${HEDGE}${FRACTION}${ENDS_SIZE}`), fraction],
  [phrase(String.raw`\b${HEDGE}${FRACTION}(?=${OF_VALUE})`), fraction],
  [phrase(String.raw`\bhalf a(?= (?:[mb]|tr)illion\b)`), () => '0.5'],
  [
    phrase(
      String.raw`(?<!\bin )\ba(?= (?:b|tr)illion\b| (?:thousand|million)[ -](?:dollar|per ?cent|shares))`,
    ),
    () => '1',
  ],
];

/** "Double digits" is the move itself where that has so many, and otherwise a size that it is not. */
function inDigits(change: number): Rewrite {
  return [
    phrase(String.raw`\b(double|triple)[ -]digits?\b`),
    ([, count = '']) => {
      const least = count.toLowerCase() === 'double' ? 0.1 : 1;
      const size = Math.abs(change);
      return formatPercent(size >= least && size < 10 * least ? size : 1.1111 * least);
    },
  ];
}

export function plainForms(change: number): Rewrite[] {
  return [...CHARACTERS, ...PHRASES, inDigits(change)];
}
