import type { Fact } from '../../facts/fact.ts';
import type { Span } from '../../text/spans.ts';
import { isAddedFact } from '../added-facts.ts';
import { plainText } from '../plain-text.ts';

const QUOTED = /“[^“”]{1,600}”|"[^"]{1,600}"/gu;
/** Fewer words than this, as in Acme was “up 5%”, are the writer's own claim. */
const FEWEST_WORDS = 4;

const wordsOf = (text: string) => plainText(text).match(/[\p{L}\d%]+(?:[.,]\d+%?)*/gu) ?? [];

export interface Quotation extends Span {
  fact: Fact;
}

/** Where a post quotes a headline or an article word for word. What it says there is the source's. */
export function quotationsIn(text: string, facts: readonly Fact[]): Quotation[] {
  const quoted = [...text.matchAll(QUOTED)];
  if (quoted.length === 0) return [];
  const sources = facts
    .filter((fact) => fact.unit === 'TEXT' && !isAddedFact(fact))
    .map((fact) => ({ fact, all: ` ${wordsOf(fact.text ?? '').join(' ')} ` }));
  return quoted.flatMap(({ 0: quotation, index }) => {
    const words = wordsOf(quotation);
    const run = ` ${words.join(' ')} `;
    const source = sources.find(({ all }) =>
      words.length < FEWEST_WORDS ? all === run : all.includes(run),
    );
    return source ? { fact: source.fact, start: index, end: index + quotation.length } : [];
  });
}
