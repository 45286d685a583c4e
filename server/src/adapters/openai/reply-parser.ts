import { isDeepStrictEqual } from 'node:util';
import type { ZodType } from 'zod';
import { wholeCharacters } from '../vendor/safe-text.ts';
import { jsonSpans, type JsonSpan } from './json-spans.ts';

/** A repair prompt has room for only the first few. */
const MAX_ISSUES = 5;
/** An object under this share of the answer's length is an aside, not another attempt. */
const RIVAL_SHARE = 0.5;

export type ParsedReply<Output> =
  | { ok: true; output: Output; json: string }
  | {
      ok: false;
      problem: string;
      json: string | null;
      /** No JSON, or fields missing: an endpoint may accept a schema and then not apply it. */
      ignoredSchema: boolean;
    };

/** Finds the one answer in a reply's text and validates it. Only the typed fields ever decide. */
export function parseReply<Output>(content: string, schema: ZodType<Output>): ParsedReply<Output> {
  if (content.trim() === '') return unusable('the reply is empty');
  const spans = jsonSpans(content);
  if (!spans) return unusable('a reasoning block is never closed');

  const readings = spans.map((span) => read(span, schema));
  const answer = readings.find((reading) => reading.ok);
  if (!answer) {
    // The longest object is the likeliest to be the answer, so its fault is the one to report.
    const [longest] = readings.toSorted((left, right) => sizeOf(right) - sizeOf(left));
    return longest ?? { ...unusable('the reply holds no JSON object'), ignoredSchema: true };
  }
  // A second thought, even a faulty one, means that the first object may be only a draft.
  const contested = readings
    .slice(readings.indexOf(answer) + 1)
    .some((later) =>
      later.ok
        ? !isDeepStrictEqual(later.output, answer.output)
        : sizeOf(later) >= sizeOf(answer) * RIVAL_SHARE,
    );
  return contested ? unusable('the reply holds more than one answer') : answer;
}

function sizeOf({ json }: ParsedReply<unknown>): number {
  return json?.length ?? 0;
}

function read<Output>({ json, problem }: JsonSpan, schema: ZodType<Output>): ParsedReply<Output> {
  if (problem !== null) return { ...unusable(problem), json };
  const value: unknown = JSON.parse(json, (_key, item: unknown) =>
    typeof item === 'string' ? wholeCharacters(item) : item,
  );
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return { ok: true, output: result.data, json };
  const { issues } = result.error;
  const described = issues
    .slice(0, MAX_ISSUES)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));
  const ignoredSchema = issues.some(({ path, input }) => path.length === 1 && input === undefined);
  return { ok: false, problem: described.join('; '), json, ignoredSchema };
}

function unusable(problem: string) {
  return { ok: false as const, problem, json: null, ignoredSchema: false };
}
