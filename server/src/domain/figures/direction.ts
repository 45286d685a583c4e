import { anyOf } from '../text/patterns.ts';
import type { Sign } from './written-figures.ts';

const ENDING = '(?:e|s|es|d|ed|ing|ped|ping|ged|ging|med|ded|ding)?';
const UP = `${anyOf(`up, ris, rose, risen, gain, jump, climb, surg, soar, rall(?:y|ies|ied), advanc, add,
  increas, grow, grew, grown, growth, expand, expansion, leap, leapt, spik, pop, rebound, bounc, improv,
  appreciat, (?:sky)?rocket, higher, above, ahead(?! of (?:its |the )?(?:earnings|results)), upside, upward,
  uptick, premium, positive, stronger, strengthen, firmer, firm(?=ed), recover, recovery, lift, boost,
  put on, tacked on, better, clear of, in the green, moon, rip, explod, balloon, zoom, vault, blast,
  roar, catapult, pump, (?:shot|shoots) up, took off, flew, dearer, richer, pricier, more (?:expensive|valuable), green day`)}${ENDING}|[▲↑📈🔺⬆↗🟢🚀]`;
const DOWN = `${anyOf(`down, fall, fell, fallen, drop, declin, los, lost, loss, slid, slip, sink, sank,
  sunk, plung, plummet, tumbl, slump, crash, tank, div, dove, nosediv, dip, shed, retreat, decreas,
  shrink, shrank, shrunk, shrinkage, contract(?=ed|ing), contraction, collaps, crater, sag, skid, eas, weaken,
  weaker, soften, softer, lower(?! bollinger| band), below, beneath, downside, downward, downturn, discount, negative,
  off, sell-?off, pull(?:ed)?[ -]?back, drawdown, correction, (?:gave|given|gives|giving) (?:up|back),
  trail(?!ing), lag, short of, shy of, in the red, deficit, outflow, burn, cut, wip, eras, erod, dump, rout,
  surrender, slash, worse, implod, hammer, batter, pummel(?:l(?=ed))?, clobber, crumbl, crumpl, bled, bleed,
  evaporat, vapori[sz], stumbl, swoon, slaughter, wipeout, meltdown, bloodbath, cheaper, poorer, red day`)}${ENDING}|[▼↓📉🔻⬇↘🔴]`;

const DIRECTION = new RegExp(`(?<![a-z])(?:(${DOWN})|${UP})(?![a-z])`, 'gu');
/** As in "5 % lower", "a 5 % one-day drop" and "5 % or so below". */
const FOLLOWING = new RegExp(
  String.raw`^\)? {0,3}(?:(?!(?:and|but|as|on|after|to|from|in|while|with|despite|amid|since|before|at|of|for|is|was|the|a|its|that|which)\b)[a-z\d-]+ ){0,2}(?:(${DOWN}|under)|${UP}|over(?= (?:its|their) | the (?:\S+ ){0,2}(?:average|line|sma|mean|trend)))(?![a-z])`,
  'u',
);
/** "Fell to 5 %" tells where a figure ended, and not its sign. */
const DESTINATION = /^ (?:back )?(?:to|from) (?:[a-z]+ )?$/u;
/** "The average is 5 % below the close" says that the close is above it. */
const FROM_THE_CLOSE =
  /^ (?:above|below|under) the (?:last |latest |current |share )?(?:close|price)/u;

/** The way that the words around a figure say it went. */
export function directionOf(before: string, after: string): Sign {
  const following = FOLLOWING.exec(after);
  const preceding = [...before.matchAll(DIRECTION)].findLast(
    (match) => !DESTINATION.test(before.slice(match.index + match[0].length)),
  );
  // "Fell 5 % ahead of the vote": a verb that touches the figure outranks what follows.
  const touches =
    preceding && /^ *(?:by )?$/u.test(before.slice(preceding.index + preceding[0].length));
  const match =
    touches && !/^ (?:above|below|under)/u.test(after) ? preceding : (following ?? preceding);
  if (!match) return 0;
  const inverted = FROM_THE_CLOSE.test(after) && /average|sma/u.test(before);
  return Boolean(match[1]) === inverted ? 1 : -1;
}

/** Each word of direction, with its offsets. */
export function directionWordsIn(plain: string): { start: number; end: number; sign: Sign }[] {
  return [...plain.matchAll(DIRECTION)].map(({ 0: word, 1: down, index }) => ({
    start: index,
    end: index + word.length,
    sign: down ? -1 : 1,
  }));
}

export function speaksOfFall(plain: string): boolean {
  return [...plain.matchAll(DIRECTION)].some(([, down]) => down);
}

const BELOW_ZERO = '(?:loss(?:es)?|lost|los[ei]\\w*|negative|deficit|outflow|burn\\w*)';
const BELOW_ZERO_BEFORE = new RegExp(
  String.raw`(?<!stop[ -])\b${BELOW_ZERO}(?:[ :,]+[a-z]+){0,3}[ :,(]*$`,
  'u',
);
const BELOW_ZERO_AFTER = new RegExp(
  String.raw`^ (?:[a-z]+ )?(?:${BELOW_ZERO}|below zero|the red)\b`,
  'u',
);

/** Whether a level, such as an income or a margin, is said to be negative. */
export function isSaidNegative(before: string, after: string): boolean {
  return BELOW_ZERO_BEFORE.test(before) || BELOW_ZERO_AFTER.test(after);
}
