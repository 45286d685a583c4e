import type { Claim } from '../claims.ts';

/** A time that is not the move's day, from close to close. */
export interface OtherTime {
  /** What a source must say, to be speaking of the same time. */
  source: RegExp;
  /** It lies within the move's own session. */
  isSameDay: boolean;
}

const SPAN = String.raw`(?:this|last|next|(?:in|over|for|on|during) (?:an?|one|the(?: past| last)?))`;
const COUNT = String.raw`(?:in|over) (?:the (?:past|last) )?(?:[2-9]|\d\d+|two|three|four|five|six|ten|twelve) (?:trading )?`;
const MONTHS =
  'january|february|march|april|may|june|july|august|september|october|november|december';

/** As a post says it, and as its source may. */
const TIMES: [string, RegExp, boolean?][] = [
  [
    String.raw`${SPAN} year|${COUNT}years|ytd|year[ -](?:to[ -]date|o\w+[ -]year)|yoy|in (?:19|20)\d\d|annually`,
    /year|ytd|yoy|annual|12 months|\b(?:19|20)\d\d\b/u,
  ],
  [`${SPAN} quarter|in q[1-4]`, /quarter|\bq[1-4]\b/u],
  [`${SPAN} month|${COUNT}months|in (?:${MONTHS})`, new RegExp(`month|${MONTHS}`, 'u')],
  [`${SPAN} week|${COUNT}weeks`, /week/u],
  [`${COUNT}(?:days|sessions)`, /days|sessions/u],
  ['since', /since/u],
  [
    String.raw`(?:from|off|below|above) (?:its|their|the) (?:\S+ ){0,2}(?:high|low|peak|record|ipo)s?`,
    /high|low|peak|record|ipo/u,
  ],
  [
    '(?:the|a) day (?:before|earlier|after)|the (?:previous|next) day|tomorrow',
    /day (?:before|earlier|after)|(?:previous|next) day|yesterday|tomorrow/u,
  ],
  [
    '(?:in )?(?:pre-?market|after[ -]hours|extended trading)|(?:before|after) the bell',
    /pre-?market|after[ -]hours|extended|bell|late trading/u,
  ],
  [
    'at one point|at the open|in early trading|at (?:its|the) (?:low|high|worst|best)s?',
    /one point|open|early|as much as|\b(?:low|high|worst|best)/u,
    true,
  ],
];

const READERS = TIMES.map(([said, source, isSameDay = false]) => ({
  // Only words that touch the figure or open its sentence: "its worst day this year" is still the day.
  after: new RegExp(
    String.raw`^(?: (?:higher|lower|gain|drop|rise|fall|of its value))?(?: so far)? (?:${said})\b`,
    'u',
  ),
  opening: new RegExp(String.raw`^\W*(?:so far )?(?:${said})\b`, 'u'),
  time: { source, isSameDay },
}));

/** Words that make a sentence a supposition, or take it to another day. */
export const NOT_THE_DAY =
  /\b(?:if|when|whenever|once|before|until|unless|last|ago|earlier|early|first|then|had|during|yesterday|years?|months?|weeks?|since|pre-?market|hours|in (?:19|20)\d\d|wish|imagine|often|usually|always|sometimes)\b|\?/u;

const AT_MOST = /\b(?:as much as|opened(?: up| down)?) $/u;
const FORECAST =
  /\b(?:will|could|may(?! be)|might(?! be)|would|should|going to|set to) (?!not )(?:[a-z]+ ){1,2}$/u;
const EXPECTED = /\b(?:will|could|may|might|would|expect|forecast|target|upside|downside)/u;

/** Null when nothing says that the figure is of another time than the move's. */
export function otherTimeOf({ opening, ending }: Claim): OtherTime | null {
  if (FORECAST.test(opening)) return { source: EXPECTED, isSameDay: false };
  const following = READERS.find(({ after }) => after.test(ending));
  if (following) return following.time;
  if (AT_MOST.test(opening)) return READERS.at(-1)?.time ?? null;
  if (/^ (?:today|on|in (?:a|one) (?:day|session))\b/u.test(ending)) return null;
  return READERS.find((reader) => reader.opening.test(opening))?.time ?? null;
}
