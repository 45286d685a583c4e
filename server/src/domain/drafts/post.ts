import { isSimulated } from '../market/instrument.ts';
import { cutToFit, sentenceEnds } from './cutting.ts';
import type { Platform } from './draft.ts';
import { LENGTH_LIMITS, postLength } from './length.ts';
import type { Persona } from './personas.ts';

const MOST_PARAGRAPHS = 3;

export interface PostTerms {
  platform: Platform;
  persona: Pick<Persona, 'parodyOf'>;
  symbol: string;
  /** A plain statement of the move, which opens a LinkedIn post too short to divide. */
  factLine: string;
}

/** What a post must say about itself; empty where it need say nothing. */
export function labelOf(persona: Pick<Persona, 'parodyOf'>, symbol: string): string {
  const notices = [
    persona.parodyOf !== null && `Parody, not ${persona.parodyOf}.`,
    isSimulated(symbol) && 'Simulated market.',
  ].filter((notice) => notice !== false);
  return notices.length > 0 ? `[${notices.join(' ')}]` : '';
}

/** An editor's text with the label that it must have. Nothing is cut, so it may be too long. */
export function withLabel(text: string, terms: Omit<PostTerms, 'factLine'>): string {
  const label = labelOf(terms.persona, terms.symbol);
  if (text.includes(label)) return text;
  return terms.platform === 'X' ? `${text.trimEnd()}\n\n${label}` : `${label}\n${text.trimStart()}`;
}

/** A post's own words. */
export function withoutLabel(text: string, terms: Pick<PostTerms, 'persona' | 'symbol'>): string {
  return text.replaceAll(labelOf(terms.persona, terms.symbol), '').trim();
}

const LAYOUTS: Record<Platform, (body: string, label: string, factLine: string) => string> = {
  X: (body, label) => `${body}\n\n${label}`,
  // LinkedIn folds away all but the first lines, so there the label leads.
  LINKEDIN: (body, label, factLine) => `${label}\n${paragraphsOf(body, factLine).join('\n\n')}`,
};

/** A writer's whole text, labelled and laid out, however long it is. */
export function layOutPost(text: string, terms: PostTerms): string {
  const { platform, persona, symbol, factLine } = terms;
  const body = withoutLabel(printable(text), terms);
  return LAYOUTS[platform](body, labelOf(persona, symbol), printable(factLine)).trim();
}

/** A writer's text as it would be posted: labelled, laid out, and within the limit. Null if blank. */
export function finishPost(text: string, terms: PostTerms): string | null {
  const { platform } = terms;
  const limit = LENGTH_LIMITS[platform];
  const body = cutToFit(
    withoutLabel(printable(text), terms),
    limit,
    (cut) => postLength(platform, layOutPost(cut, terms)) <= limit,
  );
  return body === '' ? null : layOutPost(body, terms);
}

/** Without control characters, half characters and the marks that X refuses. */
export function printable(text: string): string {
  return text
    .replaceAll(/[^\S\n]+/gu, ' ')
    .replaceAll(/(?!\n)[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\u202A-\u202E]/gu, '')
    .trim();
}

function paragraphsOf(body: string, factLine: string): string[] {
  const paragraphs = body.split(/\s*\n\s*\n\s*/u);
  if (paragraphs.length > 1) {
    const last = MOST_PARAGRAPHS - 1;
    const rest = paragraphs.slice(last).join(' ');
    return rest === '' ? paragraphs : [...paragraphs.slice(0, last), rest];
  }
  const ends = sentenceEnds(body).filter((end) => end < body.length);
  const middle = ends[Math.floor(ends.length / 2)];
  return middle === undefined
    ? [factLine, body]
    : [body.slice(0, middle), body.slice(middle).trim()];
}
