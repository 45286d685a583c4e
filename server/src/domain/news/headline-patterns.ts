import { anyOf } from './headline-words.ts';

/** Up to that many words of one sentence. No character is both word and gap, so it cannot backtrack far. */
const within = (words: number) =>
  String.raw`[^\w'$%.;]+(?:[\w'$%]+(?:[^\w'$%.;]+|\.(?=\d))){0,${words}}?`;

const PERIOD = String.raw`(?:q[1-4]|[1-4]q|h[12]|quarter(?:ly)?|full.year|half.year|annual|fiscal|fy ?\d*)`;
const FIGURES = '(?:earnings|results|profits?|revenues?|sales|loss(?:es)?|eps|income|deliveries)';
/** The counts that a business reports beside its accounts, and is often judged by first. */
const OPERATING_FIGURES =
  '(?:subscribers?|subscriptions|active users|deliveries|bookings|(?:comparable|same.store) sales)';
const OUTLOOK = '(?:guidance|outlook|forecasts?)';
const ESTIMATES = '(?:estimates?|expectations?|consensus|forecasts?|views?)';
const SURPRISE =
  '(?:beat(?:s|ing)?|miss(?:es|ed|ing)?|tops?|topp(?:ed|ing)|exceeds?|surpass(?:es)?|(?:cru|sma)sh(?:es|ed)|lags?|trails?|(?:disappoint|underwhelm)(?:s|ed|ing)?|short of|above|below)';
const REVISES =
  '(?:rais(?:es|ed|ing)|lift(?:s|ed)|boost(?:s|ed)|hikes|ups|cuts?|cutting|lower(?:s|ed|ing)|slash(?:es|ed)|trims|withdraws|pulls|suspends)';
const GRADED =
  '(?:strong(?:er)?|weak(?:er)?|upbeat|downbeat|soft|solid|mixed|blowout|stellar|record|rosy|gloomy|bleak|dismal|tepid|light|poor|surprise|than.expected)';
const MOVES =
  '(?:ris(?:es?|ing)|rose|jump|surg|soar|climb|gain|rall|pop|spik|leap|zoom|skyrocket|rocket|rebound|doubl|fall|fell|drop|slid|slip|s[aiu]nk|plung|plummet|tumbl|slump|tank|crash|div(?:e|ing)|declin|crater|dip)(?:e?s|e?d|e|y|ie[sd]|[py]?ing|ped)?';
const CHIEF = '(?:ceo|chief executive)';
const LEAVES =
  '(?:resigns?|step(?:s|ped|ping)? (?:down|aside)|quits?|ousted|fired|departs|to leave|dies)';

export const PREVIEW = anyOf(
  `(?:ahead of|before|into|awaits?|upcoming|next)${within(3)}(?:earnings|results|report|${PERIOD})`,
  '(?:to|will) (?:report|announce|release|host|hold|post|present|webcast|discuss|beat|miss)',
  'expected to|likely to|poised|preview|what to (?:expect|watch)|(?:announces|sets) (?:the )?date',
  '(?:earnings|results) (?:due|looms?|date|on deck|ahead|season|(?:this|next) week|tomorrow)',
);

export const OPINION = anyOf(
  String.raw`(?:\d{1,2}|two|three|four|five|top|best) (?:[a-z-]+ ){0,3}(?:stocks|reasons|things|picks|etfs)`,
  'stocks? to (?:buy|watch|sell|own)|(?:time|reasons?) to (?:buy|sell)|should you|is a (?:buy|sell)',
  "could|might|may (?:not|be|have)|where to|prediction|opinion|i'm|i am|why i|my|rating (?:up|down)grade",
  'fair value|estimate revisions?|(?:growth|value|momentum) stock',
);

/** Columnists title a thesis "Company: claim". */
export const THESIS = /^[^\s:]+(?: (?!earnings|results|stock|q[1-4])[^\s:]+)?: (?!.*snapshot)/u;

/** Funds' filings, and law firms seeking clients. */
export const ROUTINE_NOTICE = anyOf(
  '(?:shares|stake|position|holdings) (?:sold|bought|acquired|purchased|raised|trimmed|lowered) by',
  String.raw`(?:sells|buys|acquires|purchases) (?:[\d,]+ |new )?shares|(?:position|holdings|share stake) in`,
  '(?:(?:share|stock)holder|investor|investigation) (?:alert|notice|reminder)|law (?:firm|offices)',
  '(?:encourages|reminds|urges) (?:[a-z]+ )?(?:investors|(?:share|stock)holders)',
  'lead plaintiff|opportunity to lead|class action',
);

/** Events that commonly move a price by themselves, with the company as their subject. */
export const MAJOR_EVENT = anyOf(
  // Results.
  `(?:reports|reported|posts|posted|announces|delivers)${within(3)}${PERIOD}${within(6)}${FIGURES}`,
  `(?:reports|posts|swings to)${within(1)}(?:earnings|results|profit|loss|revenue)`,
  `${SURPRISE}${within(4)}${ESTIMATES}|${FIGURES}${within(1)}${SURPRISE}(?! [$0-9])`,
  `(?:beats|misses|tops) (?:on )?(?:${FIGURES}|${PERIOD})|than.expected${within(1)}(?:${FIGURES}|${OUTLOOK})`,
  `${PERIOD}${within(2)}(?:earnings|results|profit|loss|beat|miss)(?! call| conference)|earnings (?:call transcript|snapshot)`,
  `(?:after|on|following|despite)${within(2)}(?:earnings|results|guidance|outlook|forecast|q[1-4])`,
  `${GRADED}${within(1)}(?:earnings|results|quarter|guidance|forecast)`,
  `(?:profits?|revenues?|earnings|net income|${PERIOD} sales) (?:${MOVES}|up|down)|loss (?:widens|narrows)`,
  String.raw`(?:adds|added|gains|loses|lost|sheds)${within(2)}\d[\d.,]*[km]?${within(2)}(?:subscribers|users|customers)`,
  `${OPERATING_FIGURES} (?:${MOVES}|${SURPRISE}|loss(?:es)?|growth (?:slows|stalls))`,
  // Guidance.
  `${REVISES}${within(4)}${OUTLOOK}|${OUTLOOK}${within(1)}(?:${SURPRISE}|cut|raise|hike)`,
  `(?:forecasts|guides|sees|projects|expects|warns)${within(3)}(?:${FIGURES}|${OPERATING_FIGURES}|${PERIOD})|profit warning`,
  // Deals and solvency.
  String.raw`(?:to acquire|acquires|(?:agrees?|deal|talks) to buy)${within(6)}(?:billion|[\d.]+ ?bn?)`,
  `agrees to (?:acquire|buy)|(?:cuts|slashes|suspends)${within(1)}dividend|bankruptcy|chapter 11`,
  'to merge|merger|takeover|buyout|(?:go|taken) private|(?:be|being) acquired',
  // Leadership.
  `(?:${CHIEF}|cfo|auditor)${within(3)}${LEAVES}|(?:${LEAVES}|out) as (?:co.)?(?:${CHIEF}|cfo)`,
  `(?:names|appoints|ousts|fires|replaces|taps|hires)${within(4)}${CHIEF}`,
  // Verdicts on the business itself.
  `(?:trial|study)${within(2)}(?:fails|succeeds|meets|misses|halted)|accounting (?:fraud|probe|irregularities)`,
);

/** Major for the company that is named next, as its object. */
export const ACTS_ON_NEXT =
  /\b(?:to acquire|acquires|(?:agrees|deal|talks|offers) to buy|(?:bid|offer) for|(?:takeover|buyout) of|merge(?:r|s)? with|fda (?:approves|rejects))\W*$/u;
/** What stands before a company that is the subject of its clause, as in "Chipmaker Zorvex". */
export const OPENS_CLAUSE =
  /(?:^\W*(?:\S+ )?(?:\S*[^s\s] )?|[:,(–—-] ?|\b(?:as|after|on|but|while) )$/u;

export const MINOR_EVENT = anyOf(
  'earnings|results|guidance',
  'upgrade[sd]?|downgrade[sd]?|price target|initiates coverage|to join the',
  'launch(?:es|ed)|unveil(?:s|ed)|announce[sd]|introduces|signs|wins|secures|lands|partners with',
  'partnership|contract|deal|acqui(?:res?|sition)|to buy (?!now)\\w+|invests|stake|spin.?off',
  'buyback|repurchase|stock split|offering|dividend (?:hike|increase)|approv(?:es|al)|rejects',
  'lawsuit|sue[sd]|settle(?:s|ment)|probe|investigation|fined|fines|ruling|bans?|subpoena|antitrust',
  'recalls?|outage|breach|hack(?:ed)?|halts?|delays?|strike|explosion|grounds|short.seller',
  `(?:suspends|pauses|stops|shuts)${within(2)}(?:production|output|plant|factory|operations)`,
  'tariffs?|sanctions|export (?:curbs|controls|restrictions)|resigns|to retire|steps down',
  `layoffs|job cuts|(?:cuts?|lays? off)${within(2)}(?:jobs|workers|staff|workforce)|restructuring`,
);

export const PRICE_MOVE = anyOf(
  `(?:stocks?|shares?|price)${within(3)}(?:${MOVES}|up|down|higher|lower|moving)`,
  String.raw`(?:${MOVES}|up|down)${within(2)}[\d.]+ ?(?:%|percent|per cent)`,
  '(?:record|all.time|52.week|new) (?:high|low)s?|market (?:cap|value)|(?:best|worst) (?:day|week|month)|(?:winning|losing) streak|movers',
  String.raw`^(?:why )?\S+ (?:\S+ )?(?:is )?${MOVES}(?=$| today| as | after | on | amid )`,
  `(?:than|outpaces|lags|beats)${within(2)}market`,
);

const STRETCH =
  '(?:day|week|month|year|(?:jan|febr)uary|march|april|may|june|july|august|(?:septem|octo|novem|decem)ber|rally|sell.?off|slump|slide|rout|streak)';
/** These follow "on" or "as" like a reason, but only say more of the price, the date or the market. */
const NO_REASON = [
  String.raw`(?:the |its )?(?:track|pace|course|way|verge|brink|cusp|(?:mon|tues|wednes|thurs|fri)?day|week|month|year)\b`,
  String.raw`(?:much|high|low|heavy volume|no news)\b(?: as|$)`,
  String.raw`(?:\S+ ){0,2}${STRETCH} (?:rolls|drags|wears|ends|begins|starts|continues|deepens|extends|resumes)`,
  `(?:the )?(?:broader |stock )?(?:markets?|wall street|nasdaq|dow) ${MOVES}`,
].join('|');

export const GIVES_REASON = anyOf(
  String.raw`(?<!as (?:much|high|low) )(?:after|as|amid|following|because|due to|thanks to|on) (?!${NO_REASON})\w+`,
);

/** Ends the words before an event that did not happen: "not part of the probe". */
export const DENIES_NEXT = new RegExp(String.raw`\b(?:not|no|never|\w+n't)${within(3)}$`, 'u');
