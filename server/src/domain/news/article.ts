import type { Instant } from '../time/instant.ts';

export interface Article {
  title: string;
  publisher: string | null;
  /** http or https only. */
  url: string | null;
  /**
   * The earliest time at which it was surely public. An article with only a date counts from the
   * start of the next day in the instrument's zone; one with no time at all has null.
   */
  publishedAt: Instant | null;
  /** The source gave a date and no time of day. */
  dateOnly: boolean;
  /** The full text, where the source has it. */
  text: string | null;
}

export interface SocialPost {
  text: string;
  url: string | null;
  postedAt: Instant;
}

/** After `from`, up to and including `to`. */
export interface TimeWindow {
  from: Instant;
  to: Instant;
}
