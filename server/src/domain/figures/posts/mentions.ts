import type { Fact } from '../../facts/fact.ts';
import type { MeasuredMove } from '../../moves/move.ts';
import { literal } from '../../text/patterns.ts';
import { overlaps, type Span } from '../../text/spans.ts';

/** The instrument, its benchmark or a mover of its story, by the key of that one's change. */
export interface Mention extends Span {
  /** Null for a ticker that no fact is about. */
  key: string | null;
}

const LEGAL_FORM =
  /(?:,? (?:& )?(?:inc|corp|corporation|co|company|ltd|limited|plc|ag|sa|se|nv|group|holdings?|trust)\.?){1,4}$/iu;
/** As a name's first word, these do not stand for it. */
const COMMON_OPENING =
  /^(?:the|first|general|american|united|national|international|new|global|bank|big|best|home|state|public|advanced|applied|capital|dollar|super|under|wall)$/iu;
/** A mover's fact is labelled `Name (SYMBOL) change`. */
const MOVER_LABEL = /^(.*) \((\S+)\) change$/u;
const CASHTAG = /(?<![\p{L}\d])\$[A-Za-z]{1,6}(?:[.-][A-Z]{1,4})?(?![\p{L}\d])/gu;

function spellingsOf(symbol: string, names: readonly string[]): string[] {
  const short = names.flatMap((name) => {
    const [first = ''] = name.split(/[\s,]|\.com/u);
    const stands = first.length >= 3 && !COMMON_OPENING.test(first);
    return [
      name.replace(/\.$/u, ''),
      name.replace(LEGAL_FORM, '').replace(/^The /u, ''),
      ...(stands ? [first] : []),
    ];
  });
  return [symbol, symbol.replace(/^\^|[.=-].*$/gu, ''), ...short].filter((one) =>
    /\p{L}/u.test(one),
  );
}

/** In lower case "target" and "on" are words, and the "3M" of "$3M" is an amount. */
function find(text: string, key: string, spellings: readonly string[]): Mention[] {
  // A story has hundreds of members, and a pattern is dear to make.
  const lower = text.toLowerCase();
  const present = spellings.filter((one) => lower.includes(one.toLowerCase()));
  if (present.length === 0) return [];
  const any = present
    .toSorted((one, other) => other.length - one.length)
    .map(literal)
    .join('|');
  const pattern = String.raw`(?<![\p{L}\d]|[\p{Sc}.,](?=\d))(?:[$#](?!\d))?(?:${any})(?![\p{L}\d])`;
  return [...text.matchAll(new RegExp(pattern, 'giu'))]
    .filter(({ 0: found, index }) => {
      if (/^[$#]/u.test(found)) return true;
      // A ticker of one letter is also an article, or the scale of "3.2 B".
      if (found.length === 1)
        return (
          text[index - 1] === '(' || /^[A-Z] (?:fell|rose)\b/u.test(text.slice(index, index + 8))
        );
      return spellings.includes(found) || (found.length > 3 && /^\p{Lu}/u.test(found));
    })
    .map(({ 0: found, index }) => ({ key, start: index, end: index + found.length }));
}

/** Where the text names an instrument, in order. Of two names in one place, the longer counts. */
export function mentionsIn(text: string, move: MeasuredMove, facts: readonly Fact[]): Mention[] {
  const { symbol, name, aliases } = move.instrument;
  const { benchmarkSymbol } = move.statistics;
  const movers = facts.flatMap(({ key, label }) => {
    const [, moverName, ticker] = (key.startsWith('mover.') && MOVER_LABEL.exec(label)) || [];
    return moverName && ticker ? find(text, key, spellingsOf(ticker, [moverName])) : [];
  });
  const all: Mention[] = [
    ...find(text, 'change', spellingsOf(symbol, [name, ...aliases])),
    ...find(text, 'benchmarkChange', benchmarkSymbol ? [benchmarkSymbol] : []),
    ...movers,
    ...[...text.matchAll(CASHTAG)].map(({ 0: tag, index }) => ({
      key: null,
      start: index,
      end: index + tag.length,
    })),
  ].toSorted((one, other) => one.start - other.start || other.end - one.end);
  const kept: Mention[] = [];
  for (const mention of all) {
    const last = kept.at(-1);
    if (!last || !overlaps(last, mention)) kept.push(mention);
  }
  return kept;
}

/** The text with those names blanked, so that "Target fell" is no price target. Offsets do not move. */
export function withoutNamed(text: string, mentions: readonly Mention[]): string {
  return mentions.reduce(
    (masked, { start, end }) =>
      masked.slice(0, start) + 'Z'.repeat(end - start) + masked.slice(end),
    text,
  );
}
