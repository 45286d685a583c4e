import { mentionsIn, withoutNamed, type Mention } from './mentions.ts';
import { plainForms } from './plain-forms.ts';
import type { PostGrounds } from './post-figures.ts';
import { rewritten, type Rewritten } from './rewriting.ts';

/** A text with its figures in digits, and the instruments that it names. */
export interface Reading extends Rewritten {
  mentions: Mention[];
  /** The text with those names blanked. */
  masked: string;
}

export function readPost(content: string, { move, facts }: PostGrounds): Reading {
  const read = rewritten(content, plainForms(move.statistics.change));
  const mentions = mentionsIn(read.text, move, facts);
  return { ...read, mentions, masked: withoutNamed(read.text, mentions) };
}
