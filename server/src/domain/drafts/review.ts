import { InvalidInputError } from '../failures/refusals.ts';
import { formatNumber } from '../text/formats.ts';
import { isBlank, webUrl } from '../text/outside-text.ts';

export type DraftActionKind =
  | 'WRITTEN'
  | 'EDITED'
  | 'REPROMPTED'
  | 'RESTORED'
  | 'APPROVED'
  | 'DECLINED'
  | 'REOPENED'
  | 'OUTDATED'
  | 'POSTED';

/** After any of these, a draft is a person's, and no run replaces its text. */
export const CLAIMING_ACTIONS: readonly DraftActionKind[] = [
  'EDITED',
  'REPROMPTED',
  'RESTORED',
  'POSTED',
];

/** In UTF-16 units. A post's is twice LinkedIn's limit, so that a long text can be saved and then cut. */
export const LONGEST = {
  post: 6000,
  instructions: 1000,
  reason: 500,
  fact: 500,
  source: 200,
  link: 2000,
};
export const MOST_REVISIONS = 200;
export const MOST_IN_BATCH = 100;
/** For one move, withdrawn ones included. */
export const MOST_ADDED_FACTS = 50;

/** Control characters, half characters, and the marks that reorder text or that X refuses. */
const UNPRINTABLE =
  /(?![\n\t])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\u202A-\u202E\u2066-\u2069\uFEFF]/gu;

export function requireWithin(kind: keyof typeof LONGEST, text: string): void {
  if (text.length <= LONGEST[kind]) return;
  throw new InvalidInputError(
    `The ${kind} may have at most ${formatNumber(LONGEST[kind])} characters.`,
  );
}

/** What a person typed, as it is stored. */
export function typedText(kind: keyof typeof LONGEST, typed: string): string {
  requireWithin(kind, typed);
  const text = typed.replaceAll(/\r\n?/gu, '\n').replaceAll(UNPRINTABLE, '').trim();
  if (isBlank(text)) throw new InvalidInputError(`The ${kind} cannot be blank.`);
  return text;
}

/** Null when it was left blank. */
export function typedLink(typed: string | null | undefined): string | null {
  if (!typed?.trim()) return null;
  requireWithin('link', typed);
  const url = webUrl(typed.trim());
  if (url === null) throw new InvalidInputError('The link must begin with https:// or http://.');
  return url;
}
