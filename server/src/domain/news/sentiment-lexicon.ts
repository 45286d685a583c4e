import { wordSet } from './headline-words.ts';

// Base forms: `sentiment.ts` takes off regular endings, so only irregular forms are listed too.

/** Good when it is profit or a price that moves, and bad when it is a loss or a cost. */
export const RISING = wordSet(`
  rise rose risen gain jump surge soar rally climb advance spike leap leapt pop zoom spurt rebound
  recover bounce grow grew grown increase raise lift boost hike double triple swell widen mount
  accelerate skyrocket rocket up higher high strengthen upside uptrend uptick shoot propel growth
`);

export const FALLING = wordSet(`
  fall fell fallen drop slip slide slid decline dip plunge plummet tumble slump sink sank sunk tank
  crash dive nosedive skid shed retreat ease cut slash trim lower reduce shrink shrank narrow halve
  slow weaken soften down low crater collapse drag erase wipe fade dwindle downside downtrend pare
  slowdown selloff rout contraction erode depreciate crack
`);

/** Less of these is good news. */
export const BURDENS = wordSet(`
  loss cost expense debt deficit inflation unemployment fear worry concern risk default npa
  provision tariff burden burn churn delinquency pressure tension doubt uncertainty
`);

export const FAVOURABLE = wordSet(`
  beat outperform outperformer outshine outpace upgrade overweight bullish bull upbeat optimistic
  optimism strong stronger strongest robust solid stellar blowout blockbuster boom win won bag
  approve approval breakthrough buyback profitable success successful improve improvement recovery
  revive revival turnaround positive good better impressive impress cheer shine sparkle glitter
  attractive undervalued benefit gainer winner favour favor favourable favorable confident healthy
  resilient thrive tailwind breakout milestone accumulate appreciate buoyant buoy relief
  promising bright award oversubscribed encouraging spectacular upswing
`);

export const UNFAVOURABLE = wordSet(`
  miss disappoint disappointment downgrade underperform underperformer underweight bearish downbeat
  pessimistic weak weaker weakest weakness poor bad worse worst worsen dismal gloomy gloom bleak grim
  tepid sluggish subdued muted lacklustre lackluster warn warning fear worry concern woe trouble
  struggle suffer hurt dent weigh pressure headwind threat threaten crisis turmoil scandal fraud
  probe investigate investigation lawsuit sue indict subpoena penalty penalise penalize fined ban
  barred recall halt suspend delay outage breach hack layoff bankrupt bankruptcy insolvency default
  delist loss lose lost loser writedown impairment shortfall shortage fail failure reject resign oust
  negative avoid cautious caution overvalued expensive risky dump bleed batter hammer pummel spook
  falter stumble stall lag laggard reel pain setback violation accuse allege restate dilution
  correction sour jitters panic slam glut unprofitable unattractive jittery shaky vulnerable feud
  challenge unfavourable unfavorable
`);

export const NEGATIONS = wordSet(`
  no not never without unlikely fail fails failed deny denies denied cannot can't won't don't
  doesn't didn't isn't aren't wasn't
`);

const FORECAST = String.raw`(?:\S+ ){0,4}?(?:estimates?|expectations?|forecasts?|views?|consensus)`;
const RUN = String.raw`(?:\S+ ){0,3}?`;

/** Read before single words, and in this order; their words are not read again. */
export const PHRASES: readonly (readonly [pattern: string, tone: number])[] = [
  [String.raw`(?:better|stronger) than (?:\w+ )?(?:expected|feared|forecast)`, 1.5],
  [String.raw`(?:worse|weaker) than (?:\w+ )?(?:expected|feared|forecast)`, -1.5],
  [String.raw`(?:smaller|narrower) (?:than expected )?(?:\w+ )?loss`, 1],
  [`(?:top(?:s|ped)?|exceed(?:s|ed)?|surpass(?:es|ed)?|(?:cru|sma)sh(?:es|ed)?) ${FORECAST}`, 1.5],
  [`(?:above|ahead of|(?:blows?|blew) past) ${FORECAST}`, 1.5],
  [`(?:below|trails?|lags?|shy of) ${FORECAST}`, -1.5],
  ['(?:falls?|fell|comes? up) short', -1.5],
  [`(?:snaps?|ends?|halts?|breaks?) ${RUN}(?:losing (?:streak|run)|losses|fall|slide)`, 1],
  [`(?:snaps?|ends?|halts?|breaks?) ${RUN}(?:winning (?:streak|run)|gains|rally)`, -1],
  [`(?:pares?|erases?|trims?|gives? up|sheds?) ${RUN}gains`, -1],
  ['(?:swings?|returns?|back) (?:in)?to (?:a )?profit|turns? profitable|in the (?:black|green)', 1],
  ['profit (?:taking|booking)|books? profits?|in the red|sell off|bear market', -1],
  [String.raw`job cuts?|cuts? ${RUN}jobs|la(?:ys?|id) off|steps? down|shuts? down`, -1],
  ['chapter 11|going concern|short seller|write (?:down|off)', -1],
  [`(?:withdraws?|pulls?|scraps?) ${RUN}(?:guidance|outlook|forecast|dividend)`, -1.5],
  [`(?:hit|hits) (?:by|with)|takes? (?:a )?hit|(?:loses?|losing) (?:steam|ground|sheen)`, -1],
  [String.raw`record (?:\w+ )?(?:highs?|profits?|revenues?|sales|quarter|earnings|orders)`, 1],
  [`(?:secures?|lands?|gets?|receives?) ${RUN}(?:orders?|contracts?|nod|clearance)`, 1],
  ['^buy|buy (?:rating|call)|(?:maintains?|reiterates?|retains?|rated|a) buy|top pick', 1],
  ['^sell|sell (?:rating|call)|(?:maintains?|reiterates?|retains?|rated|a) sell', -1],
  ['stay (?:away|out)|get out of|on edge|lower circuit', -1],
  ['upper circuit|best bet', 1],
  ['firms? up|(?:ends?|remains?|trades?|stays?) firm', 1],
  // Idioms whose words point nowhere.
  [
    '(?:set|sign|team|tie|line|gear|take|open|wrap|come|show|back|shake|start|snap)(?:s|ed|ing)? up',
    0,
  ],
  [String.raw`rais(?:es?|ing) (?:up to )?(?:rs|\d\S*|funds|capital|money)`, 0],
  ['up (?:to|for)|double digit|high (?:end|tech|speed|yield|court)|low cost', 0],
  ['rate (?:cuts?|hikes?)', 0],
];
