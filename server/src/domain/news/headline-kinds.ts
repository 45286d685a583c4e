import { anyOf, plainText } from './headline-words.ts';

export type HeadlineKind = 'COMMENTARY' | 'MAJOR_EVENT' | 'MINOR_EVENT' | 'PRICE_REPORT' | 'OTHER';

/** Up to that many words in between. */
const within = (words: number) => String.raw`\W+(?:[\w'.$%]+\W+){0,${words}}?`;

const PERIOD = String.raw`(?:q[1-4]|[1-4]q|h[12]|quarter(?:ly)?|full.year|half.year|annual|fiscal|fy ?\d*)`;
const FIGURES = '(?:earnings|results|profits?|revenues?|sales|loss|eps|income|margins?|deliveries)';
const OUTLOOK = '(?:guidance|outlook|forecasts?)';
const ESTIMATES = '(?:estimates?|expectations?|consensus|forecasts?|views?)';
const SURPRISE =
  '(?:beat(?:s|ing)?|miss(?:es|ed|ing)?|tops?|topp(?:ed|ing)|exceeds?|surpass(?:es)?|(?:cru|sma)sh(?:es|ed)|lags?|trails?|disappoint(?:s|ed|ing)?|short of|above|below)';
const REVISES =
  '(?:rais(?:es|ed|ing)|lift(?:s|ed)|boost(?:s|ed)|hikes|ups|cuts?|cutting|lower(?:s|ed|ing)|slash(?:es|ed)|trims|withdraws|pulls|suspends)';
const GRADED =
  '(?:strong(?:er)?|weak(?:er)?|upbeat|downbeat|soft|solid|mixed|blowout|stellar|record|rosy|gloomy|bleak|dismal|tepid|light|poor|surprise|than.expected)';
const MOVES =
  '(?:ris(?:es?|ing)|rose|jump|surg|soar|climb|gain|rall|pop|spik|leap|skyrocket|rocket|rebound|doubl|fall|fell|drop|slid|slip|s[aiu]nk|plung|plummet|tumbl|slump|tank|crash|div(?:e|ing)|declin|crater|dip)(?:e?s|e?d|e|y|ie[sd]|[py]?ing|ped)?';
const CHIEF = '(?:ceo|cfo|chief executive|finance chief|chair(?:man|woman)?|founder)';

const COMMENTARY = anyOf(
  // Previews.
  `(?:ahead of|before|into|awaits?|upcoming|next)${within(3)}(?:earnings|results|report|${PERIOD})`,
  '(?:to|will) (?:report|announce|release|host|post|present)|expected to|preview|what to (?:expect|watch)',
  '(?:earnings|results) (?:due|loom|date|on deck|ahead|season|(?:this|next) week|tomorrow)|announces date',
  // Advice, opinion and lists.
  String.raw`(?:\d{1,2}|two|three|four|five|top|best) (?:[a-z-]+ ){0,3}(?:stocks|reasons|things|picks|etfs)`,
  'stocks? to (?:buy|watch|sell|own)|(?:time|reasons?) to (?:buy|sell)|should you|is a (?:buy|sell)',
  "could|might|prediction|opinion|i'm|i am|why i|my|vs|versus|rating (?:up|down)grade",
  // Routine notices: funds' filings, and law firms seeking clients.
  '(?:shares|stake|position|holdings) (?:sold|bought|acquired|purchased|raised|trimmed|lowered) by',
  String.raw`(?:sells|buys|acquires|purchases) [\d,]+ shares|(?:position|holdings) in`,
  '(?:shareholder|investor) (?:alert|notice|reminder)|law (?:firm|offices)|lead plaintiff',
);

const MAJOR_EVENT = anyOf(
  // Results.
  `(?:reports?|reported|posts?|posted|announces|delivers|swings to)${within(5)}${FIGURES}`,
  `${SURPRISE}${within(4)}(?:${ESTIMATES}|${FIGURES})|${FIGURES}${within(2)}${SURPRISE}`,
  `${PERIOD}${within(2)}(?:earnings|results|profit|loss|beat|miss)|earnings (?:call|snapshot)`,
  `(?:after|on|following|post|despite)${within(3)}(?:earnings|results|guidance|outlook|forecast)`,
  `${GRADED}${within(2)}(?:earnings|results|quarter|profit|revenue|${OUTLOOK})`,
  `(?:profits?|revenues?|earnings|net income) (?:${MOVES}|up|down)|loss (?:widens|narrows)`,
  // Guidance.
  `${REVISES}${within(4)}${OUTLOOK}|${OUTLOOK}${within(1)}(?:${SURPRISE}|cut|raise|hike)`,
  `(?:forecasts|guides|sees|projects|expects|warns)${within(4)}(?:${FIGURES}|${PERIOD})|profit warning`,
  // Deals and capital.
  '(?:to|will) (?:acquire|merge)|acquires|(?:agrees?|deal|talks|offers?|bids?) to (?:buy|sell)',
  String.raw`to buy${within(5)}(?:billion|million|[\d.]+ ?bn?)|merger|takeover|buyout|spin off|go private`,
  `(?:announces|unveils|approves|authori[sz]es|launches|prices)${within(4)}(?:buyback|repurchase|split|offering|acquisition)`,
  `(?:cuts|slashes|suspends)${within(1)}dividend|bankruptcy|chapter 11|to join the s&p`,
  // Leadership.
  `${CHIEF}${within(4)}(?:resigns?|resignation|steps? down|stepping down|quits?|ousted|fired|departs|departure|to leave|to retire|dies)`,
  `(?:names|appoints|ousts|fires|replaces|taps|hires)${within(5)}${CHIEF}`,
  // Verdicts on the business itself.
  `(?:fda|ema|regulators?) (?:approves|rejects|halts|blocks)|(?:wins|gets|receives)${within(2)}approval`,
  `(?:trial|study)${within(2)}(?:fails|succeeds|meets|misses|halted)|auditor resigns|accounting (?:fraud|probe|irregularities)`,
);

const MINOR_EVENT = anyOf(
  'upgrade[sd]?|downgrade[sd]?|price target|initiates coverage',
  'launch(?:es|ed)|unveil(?:s|ed)|announce[sd]|introduces|signs|wins|secures|lands|partners with',
  'partnership|contract|deal|acquisition|invests|stake|buyback|dividend (?:hike|increase)',
  'lawsuit|sue[sd]|settle(?:s|ment)|probe|investigation|fined|fines|ruling|bans?|subpoena|antitrust',
  'recalls?|outage|breach|hack(?:ed)?|halts?|delays?|strike|explosion|short.seller|export (?:curbs|controls)',
  `layoffs|job cuts|(?:cuts?|lays? off)${within(2)}(?:jobs|workers|staff|workforce)|restructuring`,
);

const PRICE_REPORT = anyOf(
  `(?:stocks?|shares?|price)${within(3)}(?:${MOVES}|up|down|higher|lower|moving)`,
  String.raw`(?:${MOVES}|up|down)${within(2)}[\d.]+ ?(?:%|percent|per cent)`,
  '(?:record|all.time|52.week|new) (?:high|low)s?|market (?:cap|value)|(?:best|worst) day|movers',
  `^(?:why )?\\S+ (?:\\S+ )?(?:is )?${MOVES}(?: today)?$`,
);
const GIVES_REASON = anyOf(
  '(?:after|as|amid|following|because|due to|thanks to|on(?! \\w+day)) \\w+',
);

/** What a headline does, whoever it is about. */
export function kindOf(title: string): HeadlineKind {
  const text = plainText(title).toLowerCase();
  // In "Acme beats estimates. Time to buy?" the first sentence still reports.
  const [lead = ''] = text.split(/(?<=[a-z%]{2}[.?!]|[;:]) (?=[^.:;]*\?$)/u);
  if (lead.includes('?') || COMMENTARY.test(lead)) return 'COMMENTARY';
  if (MAJOR_EVENT.test(lead)) return 'MAJOR_EVENT';
  if (lead !== text) return 'COMMENTARY';
  if (MINOR_EVENT.test(text)) return 'MINOR_EVENT';
  return PRICE_REPORT.test(text) && !GIVES_REASON.test(text) ? 'PRICE_REPORT' : 'OTHER';
}
