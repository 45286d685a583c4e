import type { Platform } from '../../domain/drafts/draft.ts';
import type { MoveAttribution, MoveCause } from '../../domain/moves/move.ts';
import { formatChange } from '../../domain/text/formats.ts';
import { quoted, QUOTED_TEXT_RULE, quotedName } from '../prompts/quoting.ts';
import { moveLines } from './move-lines.ts';
import { citedArticle, type Story, type WriterInput } from './writer-input.ts';

const LONGEST_ADDED_FACT = 300;
const MOST_ADDED_FACTS = 5;
const LONGEST_VOICE = 600;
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

const STORY_RULE =
  "Tell the whole market's day: its move, then its biggest movers, each with its own change. On X, name one or two.";
const ADDED_CAUSE_RULE = 'Give no reason for the move but what the facts or an added fact give.';

export const SHAPES: Record<Platform, string> = {
  X: `at most ${X_CHARACTERS} characters. Name the instrument and its move first.`,
  LINKEDIN: 'two or three short paragraphs with a blank line between them, under 200 words.',
};

function voiceLines({ name, voice, parodyOf, own }: WriterInput['persona']): string[] {
  // What a manager typed is quoted, so that it describes a style and cannot pose as a rule.
  const shown = (text: string) => (own ? quoted(text, LONGEST_VOICE) : text);
  const manner = parodyOf ? `as a parody of ${shown(parodyOf)}` : `in the voice of ${shown(name)}`;
  return [
    `You write social posts about one price move, ${manner}.`,
    `Voice${own ? ' (take only a style from it)' : ''}: ${shown(voice)}`,
  ];
}

/** The system prompt, around the lines that say what to hand in. */
export function writerRules(input: WriterInput, task: readonly string[]): string {
  const { persona, attribution, movers = [], addedFacts = [] } = input;
  return [
    ...voiceLines(persona),
    ...task,
    ...(movers.length > 0 ? [STORY_RULE] : []),
    'Plain text: no Markdown, links, hashtags or signature. Labels are added afterwards, so write none.',
    'Use only the facts given, and nothing that you remember about the instrument. Copy figures exactly, and state no others.',
    addedFacts.length > 0 ? ADDED_CAUSE_RULE : CAUSE_RULES[attribution.cause],
    'Never claim to be a real person, to quote one, or to know what one holds or endorses. Tell nobody to buy or sell.',
    QUOTED_TEXT_RULE,
  ].join('\n');
}

export function factLines(story: Story): string[] {
  const { attribution, movers = [], addedFacts = [] } = story;
  return [
    ...moveLines(story),
    ...movers.map(
      ({ instrument: { name, symbol }, statistics }) =>
        `Among the day's biggest movers: ${quotedName(name)} (${symbol}), ${formatChange(statistics.change)}`,
    ),
    ...articleLines(attribution),
    ...addedFacts
      .slice(-MOST_ADDED_FACTS)
      .map((text) => `Added fact: ${quoted(text, LONGEST_ADDED_FACT)}`),
  ];
}

function articleLines(attribution: MoveAttribution): string[] {
  const article = citedArticle(attribution);
  if (!article) return [];
  const headline = `Headline: ${quoted(article.title, LONGEST_TITLE)}`;
  if (!article.text) return [headline];
  const { read } = new TextEncoder().encodeInto(article.text, new Uint8Array(ARTICLE_BYTES));
  const characters = Array.from(article.text.slice(0, read)).length;
  return [headline, `Article: ${quoted(article.text, characters)}`];
}
