import { wordsIn } from './question-words.ts';

export const REMEMBERING =
  /\bremember\w*|\brecall\b|\bmemor(?:y|ies)\b|\bknow about me\b|\b(?:did|have) (?:i|we|you) (?:say|said|tell|told|ask\w*|discuss\w*|talk\w*|warn\w*|mention\w*)/g;

/** "Best month", "which month", "by month" and the like. A named period has been taken out by now. */
const ranked = (unit: string, adjective: string) =>
  new RegExp(
    String.raw`\b(?:best|worst|which|what|profitable|strongest|weakest|losing|winning|by|each)(?: trading)? ${unit}s?\b|\b${adjective}\b`,
    'g',
  );

/** The result "per month" or of an "average month", and a count of "losing months". */
const tallied = (unit: string, adjective: string) =>
  new RegExp(
    [
      String.raw`(?<!\b(?:trades|fees?|commissions?|most)\b.*)(?<=\b(?:ma[kd]e|making|earn\w*|los[et]|losing|loss|profits?|gains?|results?|p ?[&n/] ?l)\b.*)\b(?:per|(?<!\bin )a|each|every)(?: trading)? ${unit}\b`,
      String.raw`(?<!\b(?:trades|fees?|commissions?)\b.*)\b(?:average|typical)(?: trading)? (?:${unit}\b|${adjective}(?= (?:profit|result|p ?[&n/] ?l|earnings)))`,
      String.raw`(?<!\b(?:consecutive|biggest|largest|worst|best|most) )\b(?:winning|losing|profitable|green|red|up|down)(?: (?:and|or|than) (?:winning|losing|green|red|up|down))? ${unit}s\b(?!.*\b(?:in a row|streak))`,
      String.raw`(?<=\bhow many )(?:of my )?${unit}s(?= (?:\w+ ){1,3}(?:los[et]|ma[kd]e money|w[io]n|profitable|green|red)\b)(?!.*\bin a row)`,
    ].join('|'),
    'g',
  );

/** In order: each takes its words out of the question before the next one looks. */
const TOPICS = [
  ['MEMORIES', REMEMBERING],
  ['REVENGE_TRADE', /\brevenge\w*|\btilt\w*|\bafter (?:a |my )?(?:loss(?:es)?|losing)\b/g],
  ['PANIC_SELL', /\bpanic\w*(?: s[eo]l[ld]\w*)?/g],
  ['FOMO_BUY', /\bfomo\b|\bchas(?:e|es|ed|ing)\b|\b(?:fear of )?missing out\b/g],
  ['DISCIPLINED', /\bdisciplin\w*/g],
  [
    'FEES',
    /\bfees?\b|\bcommissions?\b|\b(?:trading|transaction) costs?\b|\b(?:pa(?:y|id|ying) (?:to )?)my broker\b|\b(?:broker )?charge[sd]?\b/g,
  ],
  ['PER_DAY', tallied('day', 'daily')],
  ['PER_WEEK', tallied('week', 'weekly')],
  ['PER_MONTH', tallied('month', 'monthly')],
  ['PER_YEAR', tallied('year', '(?:yearly|annual)')],
  [
    'PER_EXIT',
    /(?<=\b(?:ma[kd]e|earn|lose|profit|result|p ?[&n/] ?l)\b.*)\b(?:per|on each) trade\b|\baverage (?:trade\b(?! siz)|profit|result)|\bexpectancy\b/g,
  ],
  [
    'FREQUENCY',
    /\bover[ -]?trad\w*|\btrad\w+ (?:too (?:much|often|frequently)|less|more|a lot)\b|\btoo (?:many trades|active)\b|\bhow (?:often|frequently) (?:do|did|am) i (?:trad|buy|sell)\w*|(?<=\btrades?\b.*)\b(?:a|per|each) day\b|\bbusiest(?: (?:trading )?days?)?|\bfrequency\b|\bhow active\b|\bhow many days (?:did|have) i trade\w*|(?<=\bhow many )trading days\b/g,
  ],
  [
    'SIZE',
    /\b(?:over)?siz(?:e|es|ed|ing)\b|\btoo (?:big|large|small)\b|\bhow (?:big|large)(?= (?:is|are) my (?:\w+ )?(?:positions?|trades?|bets?|orders?))|\b(?:bet|risk)\w* (?:too much|more|bigger)\b|\b(?:put|invest|risk|bet|spend)\w* (?:in(?:to)? |on )?(?:per|a|each|one) (?:trade|position)\b|\b(?:biggest|largest) (?:trade|bet|buy|order|purchase)s?\b/g,
  ],
  ['STREAKS', /\b(?:longest )?(?:winning |losing )?streaks?\b|\bin a row\b|\bconsecutive\b/g],
  [
    'DAYS',
    /\b(?:was|were) my (?:best|worst)(?: (?:and|or) (?:best|worst))?(?: trading)? days?\b(?! (?:of the week|to))|\b(?:best|worst) day ever\b|\b(?:biggest|largest) (?:winning|losing) days?\b|\b(?:which|what) day did i\b|\bwhen did i(?= (?:lose|make) (?:the )?most\b)|\bin (?:one|a single|a) day\b/g,
  ],
  ['WEEKS', ranked('week', 'weekly')],
  ['MONTHS', ranked('month', 'monthly')],
  ['YEARS', ranked('year', '(?:yearly|annual)')],
  [
    'DISPOSITION',
    /\bdisposition(?: effect)?|\b(?:hold|keep|cut|sell)\w* (?:on )?(?:to )?(?:my )?(?:los[ei]\w+|loss\w*|winn\w+)(?: \w+)? too (?:long|early|soon)|\btoo (?:long|early|soon)\b|\bcut (?:my )?los[se]\w+(?: (?:fast|quickly|soon|early) enough)?/g,
  ],
  [
    'HABITS',
    /\b(?:(?:worst|costliest|most expensive|bad) )?(?:habits?|mistakes?|weakness\w*|patterns?|bias\w*|leaks?)\b|\b(?:biggest|main) problem\b|\bdo differently\b|\bshould i change\b|\b(?:any|some) (?:advice|tips)\b|\b(?:keep )?doing wrong\b|\bimprove\b|\bwork on\b|\bcost\w* me\b|(?<!\bhow often )\b(?:keep|am i|do i) los(?:e|ing)(?: money)?(?= *(?:[.?!]|$))|\bprofile\b/g,
  ],
  [
    'HOLDING_TIMES',
    /\bhow long\b(?:.*\b(?:hold|keep)\w*(?: (?:my |a |on to )?(?:positions?|stocks?))?)?|\bhold(?:ing)? (?:times?|periods?)\b/g,
  ],
  [
    'WEEKDAYS',
    /\b(?:(?:best|worst)(?: (?:and|or) (?:best|worst))? )?(?:days? of the week|weekdays?|(?:mon|tues|wednes|thurs|fri)days?)\b|\b(?:best|worst|which|what)(?: trading)? days?(?: of the week)?\b/g,
  ],
  [
    'TIMES',
    /\b(?:(?:best|worst)(?: (?:and|or) (?:best|worst))? )?(?:hours?|time of (?:the )?day|mornings?|afternoons?)\b|\b(?:best|worst|which|what) times?\b|\bwhen do i\b/g,
  ],
  [
    'SYMBOLS',
    /\b(?:best|worst|which|what)(?: \w+){0,2}? (?:symbols?|stocks?|tickers?)\b(?! (?:do|am) i (?:own|hold))/g,
  ],
  [
    'WIN_RATE',
    /\b(?:win(?:ning)?|hit|success)[ -]?(?:rate|ratio|percentage)\b|\bhow often\b.*\b(?:win|lose|right)\b|\baverage (?:win|loss|gain)\w*/g,
  ],
  ['DEPTH', /\bdrawdown\w*|\bdeepest(?: loss)?\b|\b(?:after|on) (?:the )?(?:news|headlines?)\b/g],
  [
    'BEST',
    /\bbest\b|\b(?:biggest|largest|top)(?: \d+)? (?:win\w*|gains?|profits?)\b|\bmost profitable\b/g,
  ],
  ['WORST', /\bworst\b|\b(?:biggest|largest)(?: \d+)? los\w+|\bwhy(?= did i lose\b)/g],
  [
    'POSITIONS',
    /\bpositions?\b|\bholdings?\b|\bportfolio\b|\b(?:do|am) i (?:still |currently )?(?:own|hold)\w*|\bcash\b|\bequity\b|\bpaper account\b/g,
  ],
  [
    'RECENT',
    /\b(?:last|latest|recent)(?: \w+)? (?:trades?|buys?|sells?|sales?)\b|\brecently\b|\blately\b/g,
  ],
  [
    'RESULTS',
    /\bresults?\b|\bp ?[&n/] ?l\b|\bprofit\w*|\bperform\w*|\bhow (?:am|have|did|do) i (?:been )?(?:do|doing|done)\b|\bhow (?:much|many)\b|\b(?:made|make|making|lost|lose|losing) money\b|\bdid i (?:lose|make)\b|\bsummar\w+|\boverview\b|\bam i (?:a |any )?good\b|\b(?:losses|gains)\b/g,
  ],
] as const;

export type CoachTopic = (typeof TOPICS)[number][0];

/** These sit around a topic without asking for anything more. */
const FRAMING =
  wordsIn(`trades trading traded trader record history overall total net far most often
  many really usually typically tend money lose lost losing loss losses win wins winners
  losers won gain cost costs costing costliest expensive buy buys bought buying sell sells sold selling
  happened list between since during ever worst best better worse good bad problem have done doing went
  open right still own hold long time why earlier before hi hello hey thanks coach single two three
  five 2 3 5 10 profitable threshold probability get need stop should it's don't i'm i've kind ones buyer seller
  want know d pay paid paying spend spent bet bets take place hurt hurting eating up`);

const TALLIES = ['PER_DAY', 'PER_WEEK', 'PER_MONTH', 'PER_YEAR', 'PER_EXIT'] as const;

/** These ask for more, except beside a topic whose answer gives it. */
const FRAMING_BESIDE: [string, readonly CoachTopic[]][] = [
  ['average typical', [...TALLIES, 'SIZE', 'FREQUENCY', 'HOLDING_TIMES', 'PANIC_SELL', 'DEPTH']],
  ['day', ['PER_DAY', 'DAYS', 'WEEKDAYS', 'TIMES', 'FREQUENCY', 'HOLDING_TIMES']],
  ['per each', ['WEEKDAYS']],
  ['earn earned earnings green red more number', TALLIES],
];

/** Framing words elsewhere, which here ask for what the topic's answer lacks. */
const BEYOND: Partial<Record<CoachTopic, RegExp>> = {
  RESULTS:
    /\bhow many times\b|\b(?:open|long) trades?\b|\bhow (?:much|many)\b.*\b(?:spen[dt]|buy|bought|sell|sold)\b/,
  STREAKS: /\b(?:day|week|month|year)s\b/,
};

/** Beside one of these, "worst", "how much" and "cost me" ask about it, and not for more. */
const NARROW: readonly CoachTopic[] = [
  ...TALLIES,
  'FEES',
  'SIZE',
  'FREQUENCY',
  'STREAKS',
  'DAYS',
  'WEEKS',
  'MONTHS',
  'YEARS',
];
const RANKINGS: readonly CoachTopic[] = [...NARROW, 'WEEKDAYS', 'TIMES', 'SYMBOLS'];
const NAMED_HABITS: readonly CoachTopic[] = [
  'REVENGE_TRADE',
  'PANIC_SELL',
  'FOMO_BUY',
  'DISPOSITION',
];

const GIVES_WAY_TO: Partial<Record<CoachTopic, readonly CoachTopic[]>> = {
  BEST: RANKINGS,
  WORST: RANKINGS,
  RESULTS: RANKINGS,
  HABITS: [...NARROW, ...NAMED_HABITS],
  WEEKDAYS: ['TIMES'],
  POSITIONS: ['SIZE', 'FREQUENCY'],
};

/** With these words, a topic is asked for in its own right. */
const OUTRIGHT: Partial<Record<CoachTopic, RegExp>> = {
  BEST: /\bbest (?:(?:and|or) worst )?trades?\b/,
  WORST: /\bworst (?:(?:and|or) best )?trades?\b/,
  HABITS: /\b(?:habit|mistake)s?\b/,
};

/** What a question in lower case is about, and whether that leaves no word of it over. */
export function topicsIn(lower: string) {
  const found = new Set<CoachTopic>();
  let rest = lower.replaceAll(/\s+/gu, ' ');
  for (const [topic, words] of TOPICS) {
    if (rest.search(words) >= 0) found.add(topic);
    rest = rest.replaceAll(words, ' ');
  }
  const stands = (topic: CoachTopic) =>
    OUTRIGHT[topic]?.test(lower) || !GIVES_WAY_TO[topic]?.some((other) => found.has(other));
  const framing = FRAMING_BESIDE.filter(([, beside]) => beside.some((topic) => found.has(topic)))
    .flatMap(([words]) => wordsIn(words))
    .concat(FRAMING);
  const topics = [...found].filter(stands);
  return {
    topics,
    understood:
      !topics.some((topic) => BEYOND[topic]?.test(lower)) &&
      wordsIn(rest).every((word) => framing.includes(word)),
  };
}
