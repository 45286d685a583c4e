/** Reasoning that a server left inside the content. */
export const REASONING_TAG = '(?:think|thinking|thought)';

/** Each false start costs a scan to the end, so their number is bounded. */
const MAX_SPANS = 32;
/** No agent's reply comes near, and deep JSON overflows stacks, the database's too. */
const MAX_DEPTH = 16;

/** A stretch of a reply that begins like a JSON object. */
export type JsonSpan = { json: string } & ({ problem: string } | { problem: null });

/**
 * The objects in a reply, past any prose, fences and reasoning. A tag inside an object's string is
 * only text. Null when a reasoning block never closes, since what it holds is not an answer.
 */
export function jsonSpans(content: string): JsonSpan[] | null {
  const landmark = new RegExp(`<(/?)${REASONING_TAG}>|\\{\\s*["}]`, 'gi');
  const closingTag = new RegExp(`</${REASONING_TAG}>`, 'gi');
  let spans: JsonSpan[] = [];
  let starts = 0;
  for (let found = landmark.exec(content); found; found = landmark.exec(content)) {
    if (found[1] === '') {
      closingTag.lastIndex = landmark.lastIndex;
      if (!closingTag.test(content)) return null;
      landmark.lastIndex = closingTag.lastIndex;
    } else if (found[1] === '/') {
      // Some chat templates write the opening tag themselves: all before this was reasoning.
      spans = [];
    } else {
      starts += 1;
      if (starts > MAX_SPANS) return [{ json: '', problem: 'the reply holds too many objects' }];
      const span = spanAt(content, found.index);
      spans.push(span);
      if (span.problem === null) landmark.lastIndex = found.index + span.json.length;
    }
  }
  return spans;
}

function spanAt(content: string, start: number): JsonSpan {
  let depth = 0;
  let inString = false;
  for (let index = start; index < content.length; index += 1) {
    const character = content[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') depth += 1;
    else if (character === '}' || character === ']') depth -= 1;

    if (depth === 0) return checked(content.slice(start, index + 1));
    if (depth > MAX_DEPTH) {
      return { json: content.slice(start), problem: 'the JSON is nested too deeply' };
    }
  }
  return { json: content.slice(start), problem: 'the JSON object is never closed' };
}

function checked(json: string): JsonSpan {
  try {
    JSON.parse(json);
    return { json, problem: null };
  } catch (error) {
    return { json, problem: `the JSON is malformed: ${String(error)}` };
  }
}
