/** What traders say, rewritten as the facts' labels say it. */
const SYNONYMS: [RegExp, string][] = [
  [/\bp\s?\/\s?e\b|\bprice.to.earnings\b|\bvaluation\b/g, 'pe'],
  [/\bs&p( ?500)?\b/g, 'sp500'],
  [/\b(?:sma|ma) ?(\d+)\b/g, '$1 day average'],
  [/\bmoving averages?\b|\bsma\b/g, 'average'],
  [/\brelative strength( index)?\b|\brsi ?14\b|\bover(bought|sold)\b/g, 'rsi'],
  [/\bclosing price\b|\b(?<!forecast )prices?\b|\bclosed\b/g, 'close'],
  [/\broe\b/g, 'return equity'],
  [/\bsales\b/g, 'revenue'],
  [/\bprofits?\b(?! margin)/g, 'net income'],
  [/\bprofit margin\b/g, 'net margin'],
  [/\bgrow(th|ing)\b/g, 'year earlier'],
  [/\bvolatile\b/g, 'volatility'],
  [/\bnews\b/g, 'headline'],
];

/** Words that ask, join or point, and name nothing. */
const FILLER = new Set(
  `a about again against all also am an and any are as at be been behind big biggest but by call can
  could current currently decide decided decision did do does exactly for from give go had has have
  here how i if in into is it its just key last latest level like look m made main make me mean much
  my now of on one or our out over please re s said saw say see set should show so stock such t tell
  than that the their them there these they think this those to trade us use used value was we were
  what when where which who with would you your`.split(/\s+/),
);

/** The words that carry meaning, each once, in the singular, without dates. */
export function wordsIn(text: string): string[] {
  const plain = SYNONYMS.reduce(
    (sofar, [pattern, word]) => sofar.replaceAll(pattern, word),
    text.toLowerCase().replaceAll(/\d{4}-\d\d-\d\d/g, ''),
  );
  const words = (plain.match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !FILLER.has(word));
  return [...new Set(words.map((word) => word.replace(/(?<=\w{2}[^s])s$/, '')))];
}
