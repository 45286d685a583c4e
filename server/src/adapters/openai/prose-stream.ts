import { parse } from 'partial-json';
import { wholeCharacters } from '../vendor/safe-text.ts';
import { REASONING_TAG } from './json-spans.ts';

/** The reply is read again once it has grown by this share, which keeps the total work linear. */
const REREAD_GROWTH = 1 / 40;
/** partial-json recurses, and takes most of a second over a model stuck on opening brackets. */
const MAX_BRACKETS = 200;

/**
 * What may come before an object that is shown live. After anything else, the object might be a
 * draft inside unmarked reasoning, so its prose waits until the reply is whole.
 */
const PREAMBLE = new RegExp(
  `^\\s*(?:<${REASONING_TAG}>(?:(?!</${REASONING_TAG}>).)*</${REASONING_TAG}>\\s*)?` +
    '(?:```[a-z]*\\s*)?(?=\\{)',
  'is',
);

export interface ProseStream {
  /** For one request: takes its content so far, as often as it grows. */
  follow(): (content: string) => void;
  /** Sends what is left of the accepted object. */
  finish(json: string): void;
}

/**
 * Turns growing JSON into growing prose. Text cannot be taken back, so a retry or a repair is
 * heard only where it continues what was already sent.
 */
export function proseStream(
  fields: readonly string[],
  onText: (delta: string) => void,
): ProseStream {
  let sent = '';

  function show(object: unknown): void {
    const prose = proseOf(object, fields);
    if (prose.length <= sent.length || !prose.startsWith(sent)) return;
    const delta = prose.slice(sent.length);
    sent = prose;
    onText(delta);
  }

  return {
    finish: (json) => show(JSON.parse(json)),
    follow() {
      let start: number | undefined;
      let readLength = 0;
      return (content) => {
        if (content.length - readLength <= (readLength - (start ?? 0)) * REREAD_GROWTH) return;
        readLength = content.length;
        start ??= PREAMBLE.exec(content)?.[0].length;
        if (start === undefined) return;
        const json = content.slice(start);
        if (json.split(/[[{]/, MAX_BRACKETS).length < MAX_BRACKETS) show(parse(json));
      };
    },
  };
}

/** Fields come in the order in which they were written, the only order that never rewrites. */
function proseOf(object: unknown, fields: readonly string[]): string {
  return Object.entries(object ?? {})
    .flatMap(([field, value]) =>
      fields.includes(field) && typeof value === 'string' ? [wholeCharacters(value).trim()] : [],
    )
    .filter((text) => text !== '')
    .join('\n\n');
}
