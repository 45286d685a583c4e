import { sentenceEnds } from './cutting.ts';
import { passagesOf, patternOf, type Passage } from './passages.ts';

const TOPICS = String.raw`(?:earnings|results|guidance|outlook|forecasts?|news|reports?|rumou?rs?|(?:up|down)grades?|tariffs?|lawsuits?|mergers?|takeover|buyout|deal|announce\w+|fears?|hopes?|worries|concerns?|optimism|demand|sales|profit[\s-]taking|short[\s-](?:squeeze|covering)|rate (?:cut|hike)s?|Fed|inflation|launch|recall|probe|layoffs)\b`;
const FEW_WORDS = String.raw`(?:[\p{L}’'-]{1,20} ){0,3}`;
const REASONS = [
  String.raw`\b(?:because of|due to|thanks to|owing to|on the (?:back|heels) of|in (?:response|reaction) to|(?:driven|fuell?ed|sparked|triggered|caused|prompted|spooked|boosted|hurt|explained) by) [\p{L}’'-]+`,
  String.raw`\b(?:after|following|amid|on|over|as|because|blame|probably|likely|must be|could be|may be|maybe|perhaps|smells like) (?!no |any )${FEW_WORDS}${TOPICS}`,
  String.raw`\b(?:rose|fell|up|down|jumped|dropped|soared|plunged|sank|surged|gained|lost|slid|climbed)\b(?:[^.!?\n]|\.\d){0,50}? because (?!I\b|we\b|nobody|no\b)[\p{L}’'-]+`,
  String.raw`\bthe (?:reason|cause|culprit|trigger|catalyst)(?: is| was|:) (?!not\b|un|still|a mystery|any|no\b|none|missing|yet)[\p{L}’'-]+`,
  String.raw`\b${TOPICS} (?:sent|drove|pushed|lifted|sank|sparked|triggered|caused|crushed|spooked)\b`,
].map(patternOf);
/** In "I can't say whether it is due to earnings", nothing is claimed. */
const DOUBTED = /\b(?:not|no|never|nothing|nobody|without|whether|cannot)\b|n['’]t\b/iu;

/** The first words that say why a price moved. It knows the usual phrasings, and not every one. */
export function reasonIn(text: string): Passage | null {
  const clauseUpTo = (end: number) =>
    text
      .slice(0, end)
      .split(/[.!?;,]\s|\n|\bbut\b/u)
      .at(-1) ?? '';
  return passagesOf(text, REASONS).find(({ end }) => !DOUBTED.test(clauseUpTo(end))) ?? null;
}

/** Without the sentences that give a reason. If the move's size goes with them, `factLine` opens. */
export function withoutReasons(text: string, factLine: string): string {
  if (!reasonIn(text)) return text;
  const ends = sentenceEnds(text);
  const sentences = [0, ...ends].map((start, at) => text.slice(start, ends[at]));
  const kept = sentences.filter((sentence) => !reasonIn(sentence)).join('');
  return kept.includes('%') ? kept : `${factLine} ${kept.trim()}`;
}
