import type { Instrument } from '../market/instrument.ts';
import type { Sourced } from '../market/sourced.ts';
import type { SocialPost } from '../news/article.ts';
import { dayOf } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';
import { factWriter, noData, type Findings } from './fact-writer.ts';
import { LOOKBACK_DAYS } from './news-facts.ts';
import { storedText } from './stored-text.ts';

/** As many posts of a usual length as a small context holds with ease. */
const MAX_POSTS = 12;
const MAX_POST_CHARACTERS = 280;

/** The newest posts. Copies count once, so that one voice repeated is not a crowd. */
export function sentimentFindings(
  instrument: Instrument,
  { value: posts, source, fallback }: Sourced<SocialPost[]>,
  asOf: Instant,
): Findings {
  const distinct = new Map<string, SocialPost>();
  for (const post of posts) {
    if (distinct.size === MAX_POSTS) break;
    const words = storedText(post.text, MAX_POST_CHARACTERS);
    if (words && post.postedAt <= asOf && !distinct.has(words)) distinct.set(words, post);
  }
  if (distinct.size === 0) {
    const reason = `${source} has no social post about ${instrument.symbol} in the last ${LOOKBACK_DAYS} days.`;
    return noData('SENTIMENT', reason);
  }
  const facts = [...distinct].map(([words, { postedAt, url }], index) => {
    const write = factWriter('SENTIMENT', { source, asOf: postedAt, stale: fallback });
    const label = `Post of ${dayOf(postedAt, instrument.timeZone)}`;
    return write.text(`post${index + 1}`, label, words, url);
  });
  return { facts, gap: null };
}
