import { firstOfEach } from '../lists/groups.ts';
import type { Instrument } from '../market/instrument.ts';
import type { Sourced } from '../market/sourced.ts';
import type { SocialPost } from '../news/article.ts';
import type { Thread } from '../social/threads.ts';
import { storedText } from '../text/outside-text.ts';
import { dayOf } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';
import type { Fact } from './fact.ts';
import { factWriter, noData, type Findings } from './fact-writer.ts';
import { LOOKBACK_DAYS } from './news-facts.ts';

/** As many posts of a usual length as a small context holds with ease. */
const MAX_POSTS = 12;
const MAX_POST_CHARACTERS = 280;

const UNDATED_KEY = 'undatedPost';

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

/** Its time is that of the search that found it. The post may be years older. */
export function isUndatedFact({ key }: Pick<Fact, 'key'>): boolean {
  return key.startsWith(UNDATED_KEY);
}

/** The threads that a search ranks first. `found` is null for a run in the past. */
export function threadFindings(
  instrument: Instrument,
  found: Sourced<Thread[]> | null,
  asOf: Instant,
): Findings {
  if (!found) {
    const reason =
      'Searched posts carry no date, so none can be shown to have existed at this past time. The mood counts as neutral, for lack of evidence.';
    return { facts: [], gap: { topic: 'SENTIMENT', status: 'UNKNOWABLE', reason } };
  }
  const { value: threads, source, fetchedAt, fallback } = found;
  const origin = { source, asOf: Math.min(fetchedAt, asOf), stale: fallback };
  const write = factWriter('SENTIMENT', origin);
  const bounded = threads.map((thread) => ({
    ...thread,
    text: storedText(thread.text, MAX_POST_CHARACTERS),
  }));
  const facts = firstOfEach(bounded, ({ text }) => text)
    .slice(0, MAX_POSTS)
    .map(({ site, text, url }, index) =>
      write.text(`${UNDATED_KEY}${index + 1}`, `Post of unknown date on ${site}`, text, url),
    );
  if (facts.length > 0) return { facts, gap: null };
  const reason = `${source} found no Reddit or StockTwits post about ${instrument.symbol}.`;
  return noData('SENTIMENT', reason);
}
