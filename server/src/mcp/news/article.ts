import { z } from 'zod';
import { toneLabel } from '../../domain/news/sentiment-report.ts';
import { text, textOrNull } from '../outputs.ts';

export const ARTICLE = {
  title: text('The headline.'),
  source: text('Its publisher or, where none is named, who supplied it.'),
  url: textOrNull('Null where the source gives none.'),
};

export const SENTIMENT = z
  .enum(['positive', 'neutral', 'negative'])
  .describe('What its tone means for the price.');

export function sentimentOf(score: number): z.output<typeof SENTIMENT> {
  if (toneLabel(score) === 'Neutral') return 'neutral';
  return score > 0 ? 'positive' : 'negative';
}

export function emptyWindowNote(source: string, remedy: string): string {
  return `No article from that time came from ${source}, which does not mean that there was no news. Try ${remedy}.`;
}

export function unappliedNote(source: string, inputs: readonly string[]): string | null {
  return inputs.length === 0 ? null : `${source} cannot apply ${inputs.join(', ')}.`;
}
