import twitterText from 'twitter-text';
import type { Platform } from './draft.ts';

export const LENGTH_LIMITS: Record<Platform, number> = { X: 280, LINKEDIN: 3000 };

const COUNTERS: Record<Platform, (content: string) => number> = {
  // A link weighs 23, and an emoji or a Chinese character 2.
  X: (content) => twitterText.parseTweet(content).weightedLength,
  // LinkedIn does not say how it counts, and UTF-16 units never come out too low.
  LINKEDIN: (content) => content.length,
};

/** As the platform counts it against its limit. */
export function postLength(platform: Platform, content: string): number {
  return COUNTERS[platform](content);
}
