import type { Fact } from '../facts/fact.ts';
import { wordsIn } from './question-words.ts';

/** Many labels have these, so alone they name nothing. */
const WEAK_WORD =
  /^(\d+|day|week|year|next|date|earlier|line|net|high|low|upper|lower|figure|point|demo|share|plus|less|age|change|method|true|allowed)$/;

/** Enough words to name a fact, even if each is weak: "5-day change", "52-week high". */
const ENOUGH_WEAK_WORDS = 3;

/**
 * The facts whose labels the words name. A fact gives way to one that matches its words and more,
 * and to a plainer one that the words name in full: "close" is not "close against the average".
 */
export function namedFacts(words: readonly string[], facts: readonly Fact[]): Fact[] {
  const matches = facts
    .map((fact) => {
      const label = wordsIn(fact.label);
      const hits = label.filter((word) => words.includes(word));
      return { fact, hits, whole: hits.length === label.length };
    })
    .filter(
      ({ hits }) => hits.length >= ENOUGH_WEAK_WORDS || hits.some((word) => !WEAK_WORD.test(word)),
    );
  return matches
    .filter(
      (match) =>
        !matches.some(
          (other) =>
            match.hits.every((word) => other.hits.includes(word)) &&
            (other.hits.length > match.hits.length || (other.whole && !match.whole)),
        ),
    )
    .map(({ fact }) => fact);
}
