import { CONTEXT_TOKENS, type Prompt } from '../../ports/language-model.ts';
import { quoted } from './quoting.ts';
import { quotedWithin } from './token-bound.ts';

/** For the reply, and for the schema and chat template that the client adds. */
const RESERVED_TOKENS = 850;

function fits({ system, user }: Prompt): boolean {
  const text = `${system}\n${user}`;
  return quotedWithin(text, CONTEXT_TOKENS - RESERVED_TOKENS) === quoted(text, text.length);
}

/** How many of a prompt's lines the smallest context holds. */
export function mostThatFit(lineCount: number, withFirst: (count: number) => Prompt): number {
  if (fits(withFirst(lineCount))) return lineCount;
  let [fitting, tooMany] = [0, lineCount];
  while (tooMany - fitting > 1) {
    const middle = Math.floor((fitting + tooMany) / 2);
    if (fits(withFirst(middle))) fitting = middle;
    else tooMany = middle;
  }
  return fitting;
}
