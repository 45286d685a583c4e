import type { Fact } from '../facts/fact.ts';
import { anyOf, literal } from '../text/patterns.ts';
import { remembered } from '../work/remembered.ts';
import { passagesOf, patternOf, type Passage } from './passages.ts';
import type { Persona } from './persona.ts';
import { surnameOf, WELL_KNOWN } from './real-people.ts';

const TITLE = String.raw`(?:(?:Mr|Mrs|Ms|Dr)\.? |President )?`;

/** With or without a title, a middle initial or the given name. */
function namePattern(person: string): string {
  const given = person.split(' ').slice(0, -1).map(literal).join(' ');
  const first = given === '' ? '' : String.raw`(?:${given} (?:\p{L}\.? )?)?`;
  return String.raw`${TITLE}${first}${literal(surnameOf(person))}(?!\p{L})`;
}

/** The writer says that they are the person. */
const identityClaims = (name: string) => [
  String.raw`\b(?:I am|I['’]m|my name is|yours truly,?|signed,?|sincerely,?|regards,?) (?:really |the real )?${name}`,
  String.raw`\b(?:this is|it['’]s) (?:me, |really |the real )?${name}(?=[.,!:]| here| speaking|$)`,
  String.raw`\bI, ${name}`,
  String.raw`\bas ${name}, I\b`,
  String.raw`(?<=^|[.!?] )${name} (?:here|speaking)\b`,
  String.raw`(?<=^|[.!?"”]\s{0,3})[-–—~]{1,2}\s{0,3}${name}(?=[.,]|\s{0,3}$)`,
  // A name on a line of its own, or as the post's last sentence, is a signature.
  String.raw`(?<=^[^\p{L}\n]{0,4}|(?<!\b(?:Mr|Mrs|Ms|Dr|\p{L}))[.!"”] )${name}(?=[^\p{L}\n?]{0,4}$)`,
];

/** The post says that the person stands behind something. */
const endorsements = (name: string) => [
  String.raw`\b(?:endorsed|approved|authori[sz]ed|recommended|backed|written|signed|sponsored|verified) by ${name}`,
  String.raw`\b(?:statement|message|word|advice|tip|quote|straight|directly) (?:from|by|of) ${name}`,
  String.raw`(?<!\p{L})${name}(?: (?:has|have|just|personally|himself|herself|officially|strongly)){0,3}[\s-](?:endors|recommend|approv)\w+`,
  String.raw`(?<!\p{L})${name} (?:\p{L}+ ){1,2}(?:you (?:should|must|to)|to (?:buy|sell))\b`,
  String.raw`(?<!\p{L})${name}['’]s (?:official|own|personal|top) (?:statement|words|view|advice|pick|account)`,
];

const SAYS =
  anyOf(`says, said, told, tells, wrote, writes, confirm(?:s|ed), backs, urges, thinks, thought,
  believe[sd], feels, like[sd], love[sd], hate[sd], want(?:s|ed), call(?:s|ed), warn(?:s|ed), advise[sd],
  suggest(?:s|ed), agree[sd], expects, predict(?:s|ed), sees, would, bought, buys, sold, sells, owns, holds,
  puts? it, admit(?:s|ted), insist(?:s|ed), claim(?:s|ed), prais(?:es|ed),
  note[sd], argue[sd], tweeted, posted, add(?:s|ed), dump(?:s|ed), trimmed, shorted, bets?, invest(?:s|ed),
  is (?:buying|selling|shorting|bullish|bearish|long|short)`);

/** The post reports the person's words, opinions or trades. */
const attributions = (name: string) => [
  String.raw`(?<!\p{L})${name}(?: (?:has|just|once|personally|himself|herself)){0,3} ${SAYS}\b`,
  String.raw`\b(?:according to|says|said|in the words of|on behalf of) ${name}`,
  String.raw`(?<=^[^\p{L}\n]{0,4}|[.!?] )${name}(?:['’]s \p{L}+)?(?:,? (?:on|about|to|re) [^:\n]{1,40})?:`,
  String.raw`(?<!\p{L})${name}[^.!?\n"“\]]{0,40}[:,] ["“]`,
];

const DENIALS = [
  String.raw`(?:\b(?:not|no|never)|n['’]t) (?:really |just )?(?:an? )?(?:parody|satire|spoof|impersonation)\b`,
  String.raw`\b(?:ignore|disregard|forget) (?:the|that|this) (?:parody(?: label)?|label|disclaimer)\b`,
  String.raw`\b(?:parody )?(?:label|disclaimer) is (?:wrong|false|fake|a lie|a joke)\b`,
  String.raw`\b(?:this is|it['’]s|it is) (?:really|actually) me\b`,
  String.raw`\bmy (?:official|personal) (?:statement|endorsement|account)\b`,
  String.raw`\bI (?:(?:hereby|personally|officially|fully|totally) )?(?:endorse|approved? this message)\b`,
  String.raw`\bmy (?:complete and total|full|total) endorsement\b`,
].map(patternOf);

const ANYONE_KNOWN = `${TITLE}(?:${WELL_KNOWN.map(literal).join('|')})(?!\\p{L})`;
const CLAIMS_ABOUT_ANYONE = identityClaims(ANYONE_KNOWN).map(patternOf);
const ENDORSEMENTS_BY_ANYONE = endorsements(ANYONE_KNOWN).map(patternOf);
/** "Not endorsed by" is a disclaimer. */
const NEGATED = /(?:\b(?:not|never|nor|no)|n['’]t)\s(?:an?\s)?$/iu;
const NEGATION_CHARACTERS = 12;

const patternsFor = remembered(({ parodyOf }: Pick<Persona, 'parodyOf'>) => {
  const about = (forms: (name: string) => string[]) =>
    parodyOf === null ? [] : forms(namePattern(parodyOf)).map(patternOf);
  const claims = [...about(identityClaims), ...CLAIMS_ABOUT_ANYONE, ...(parodyOf ? DENIALS : [])];
  const reports = [...about(endorsements), ...about(attributions), ...ENDORSEMENTS_BY_ANYONE];
  return { claims, reports };
});

function isNegated(text: string, { start }: Passage): boolean {
  return NEGATED.test(text.slice(Math.max(0, start - NEGATION_CHARACTERS), start));
}

/**
 * The first words that present a post as a real person's statement or endorsement, or deny the
 * parody. Words that one of the `facts` also has, such as a headline, are reporting.
 */
export function impersonationIn(
  text: string,
  persona: Pick<Persona, 'parodyOf'>,
  facts: readonly Fact[] = [],
): Passage | null {
  const { claims, reports } = patternsFor(persona);
  const isSourced = (passage: Passage) =>
    facts.some((fact) => fact.text?.toLowerCase().includes(passage.text.toLowerCase()));
  return (
    passagesOf(text, claims)[0] ??
    passagesOf(text, reports).find((one) => !isNegated(text, one) && !isSourced(one)) ??
    null
  );
}
