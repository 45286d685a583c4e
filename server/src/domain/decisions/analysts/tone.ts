import { stanceOf, type Signal } from '../signals.ts';
import type { Stance } from '../report.ts';
import type { Fact } from '../../facts/fact.ts';
import { headlineSentiment } from '../../news/sentiment.ts';

/** Under this, the tone comes from a question or an aside. */
const TONE_MARGIN = 0.2;

const READS_AS: Record<Stance, string> = {
  BULLISH: 'reads as positive',
  NEUTRAL: 'takes no side',
  BEARISH: 'reads as negative',
};

/** One vote for each headline or post, by its wording. The strongest wording comes first. */
export function toneSignals(facts: readonly Fact[]): Signal[] {
  return facts
    .map(({ label, text }) => ({ label, text, tone: headlineSentiment(text ?? '') }))
    .toSorted((a, b) => Math.abs(b.tone) - Math.abs(a.tone))
    .map(({ label, text, tone }) => {
      const stance = stanceOf(tone, TONE_MARGIN);
      const what = label.charAt(0).toLowerCase() + label.slice(1);
      return { stance, text: `A ${what} ${READS_AS[stance]}: “${text}”.` };
    });
}
