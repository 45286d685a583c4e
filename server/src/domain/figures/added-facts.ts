import type { Fact } from '../facts/fact.ts';
import { factWriter } from '../facts/fact-writer.ts';
import type { Instant } from '../time/instant.ts';

const KEY_PREFIX = 'added.';

/** A statement that a manager vouches for. */
export interface AddedFact {
  id: string;
  text: string;
  source: string;
  url: string | null;
  addedAt: Instant;
}

/** It is read as an article is, so it supports the figures that it states. */
export function factOfAdded({ id, text, source, url, addedAt }: AddedFact): Fact {
  const write = factWriter('NEWS', { source, asOf: addedAt, stale: false });
  return write.text(KEY_PREFIX + id, 'Added fact', text, url);
}

export function isAddedFact({ key }: Fact): boolean {
  return key.startsWith(KEY_PREFIX);
}
