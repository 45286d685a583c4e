import { z } from 'zod';
import type { MoveAttribution, MoveCause } from '../../domain/moves/move.ts';
import type { Agent } from '../agent.ts';
import { quoted, QUOTED_TEXT_RULE } from '../quoting.ts';
import { moveLines } from './move-lines.ts';
import { citedArticle, type WriterInput, type WriterOutput } from './writer-input.ts';
import { writeByRule } from './writer-rule.ts';

const LONGEST_TITLE = 200;
/** The opening, where news puts its facts. Bytes track tokens in any script, as characters do not. */
const ARTICLE_BYTES = 3000;
/** What the labels leave of X's 280, less a margin, since models count badly. */
const X_CHARACTERS = 200;

const CAUSE_RULES: Record<MoveCause, string> = {
  COMPANY_NEWS: 'Say what the news was, as far as the facts give it, and add no other reason.',
  MARKET:
    'The market accounts for the move. Give no reason to do with the company, nor guess why the market moved.',
  UNEXPLAINED:
    'The cause is unknown. Say so, offer no reason, not even a possible one, and do not say that there was no news.',
};

export const writer: Agent<WriterInput, WriterOutput> = {
  name: 'writer',
  role: 'writer',
  schema: z.object({ xPost: z.string().min(1), linkedInPost: z.string().min(1) }),
  proseFields: ['xPost', 'linkedInPost'],
  rule: writeByRule,
  prompt: ({ move, attribution, persona }) => ({
    system: [
      `You write social posts about one price move, ${persona.parody ? 'as a parody of' : 'in the voice of'} ${persona.name}.`,
      `Voice: ${persona.voice}`,
      `"xPost": at most ${X_CHARACTERS} characters. Name the instrument and its move first.`,
      '"linkedInPost": two or three short paragraphs with a blank line between them, under 200 words.',
      'Plain text: no Markdown, links, hashtags or signature. Labels are added afterwards, so write none.',
      'Use only the facts given, and nothing that you remember about the instrument. Copy figures exactly, and state no others.',
      CAUSE_RULES[attribution.cause],
      'Never claim to be a real person, to quote one, or to know what one holds or endorses. Tell nobody to buy or sell.',
      QUOTED_TEXT_RULE,
    ].join('\n'),
    user: [...moveLines({ move, attribution }), ...articleLines(attribution)].join('\n'),
  }),
};

function articleLines(attribution: MoveAttribution): string[] {
  const article = citedArticle(attribution);
  if (!article) return [];
  const headline = `Headline: ${quoted(article.title, LONGEST_TITLE)}`;
  if (!article.text) return [headline];
  const { read } = new TextEncoder().encodeInto(article.text, new Uint8Array(ARTICLE_BYTES));
  const characters = Array.from(article.text.slice(0, read)).length;
  return [headline, `Article: ${quoted(article.text, characters)}`];
}
