import { decodeHTMLStrict } from 'entities';
import { z } from 'zod';
import { oneLine, storedText, webUrl } from '../text/outside-text.ts';

const MAX_TITLE_CHARACTERS = 400;
const MAX_SUMMARY_CHARACTERS = 1000;
export const MAX_BODY_CHARACTERS = 50_000;
const MAX_LABEL_CHARACTERS = 100;
const MAX_URL_LENGTH = 2000;
/** Markup can be most of a text, so this many times the limit is read. */
const MARKUP_ALLOWANCE = 5;

const tags = (names: string) => new RegExp(`</?(?:${names})(?:\\s[^<>]*)?/?>`, 'gu');
// By name and in lower case, because wires write tickers the same way: "Agilent <A>".
const BLOCK_TAG = tags(
  'p|br|hr|div|h[1-6]|ul|ol|li|table|tbody|thead|tr|td|th|blockquote|figure|figcaption|section|article',
);
const INLINE_TAG = tags('a|b|i|u|em|strong|span|font|img|sup|sub|small|iframe|time|code');
const CODE_BLOCK = /<(script|style)\b[^]*?(?:<\/\1>|$)|<!--[^]*?(?:-->|$)/giu;

/** What NewsData.io writes in a field that the key's plan does not include. */
const LOCKED = /^\s*ONLY AVAILABLE IN\b/iu;

function withoutMarkup(html: string): string {
  // Twice, as feeds escape what was escaped already: "AT&amp;amp;T".
  return decodeHTMLStrict(decodeHTMLStrict(html))
    .replaceAll(BLOCK_TAG, '\n')
    .replaceAll(INLINE_TAG, '');
}

const withoutCode = (html: string) => withoutMarkup(html.replaceAll(CODE_BLOCK, ' '));
const paragraphs = (text: string) => text.split('\n').map(oneLine).filter(Boolean).join('\n\n');

const textField = (maxCharacters: number, plain: (html: string) => string) =>
  z
    .string()
    .refine((text) => !LOCKED.test(text))
    .transform((html) =>
      storedText(plain(html.slice(0, MARKUP_ALLOWANCE * maxCharacters)), maxCharacters),
    )
    .pipe(z.string().min(1));

/** Fields of a news vendor's reply, as bounded plain text. Only a missing title spoils an article. */
export const vendorText = {
  title: textField(MAX_TITLE_CHARACTERS, (html) => oneLine(withoutMarkup(html))),
  summary: textField(MAX_SUMMARY_CHARACTERS, (html) => oneLine(withoutCode(html)))
    .optional()
    .catch(undefined),
  body: textField(MAX_BODY_CHARACTERS, (html) => paragraphs(withoutCode(html)))
    .nullable()
    .catch(null),
  label: textField(MAX_LABEL_CHARACTERS, (html) => oneLine(withoutMarkup(html)))
    .optional()
    .catch(undefined),
  url: z.string().max(MAX_URL_LENGTH).transform(webUrl).catch(null),
};

/** An entry of another shape is passed over. If all are, the format has changed, and that is no "no news". */
export function entriesOf<Entry>(entry: z.ZodType<Entry>) {
  return z.array(z.unknown()).transform((entries, context) => {
    const read = entries.flatMap((one) => entry.safeParse(one).data ?? []);
    if (read.length === 0 && entries.length > 0) context.addIssue('No entry can be read.');
    return read;
  });
}
