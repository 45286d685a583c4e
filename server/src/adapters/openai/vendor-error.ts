import { APIConnectionError, APIError } from 'openai/core/error';
import { z } from 'zod';

/** Enough for Gemini's list of quota violations, the longest part that is looked for. */
const MAX_DETAILS_CHARACTERS = 8000;
/** Failures of a connection that existed, or of a network that may be back in a moment. */
const DROPPED_CODES = /^(ECONNRESET|ECONNABORTED|EPIPE|ETIMEDOUT|EAI_AGAIN|UND_ERR_)/;

type FaultKind = 'vendor' | 'unreachable' | 'dropped' | 'garbled' | 'oversized';

interface FaultFacts {
  /** The HTTP status, or the code of an error inside a 200. */
  status?: number;
  /** What went wrong in the endpoint's own words, which may hold the key. */
  said?: string;
  /** All fields of the error as one text, since vendors agree on none of them. */
  details?: string;
  waitHintMs?: number | null;
  headers?: Headers;
}

/** Why one request gave no finished reply. It never leaves this adapter. */
export class Fault extends Error {
  readonly kind: FaultKind;
  readonly status: number;
  readonly said: string;
  readonly details: string;
  readonly waitHintMs: number | null;
  readonly headers: Headers | null;

  constructor(kind: FaultKind, facts: FaultFacts = {}) {
    super(kind);
    this.kind = kind;
    this.status = facts.status ?? 0;
    this.said = facts.said ?? '';
    this.details = facts.details ?? '';
    this.waitHintMs = facts.waitHintMs ?? null;
    this.headers = facts.headers ?? null;
  }
}

const plainError = z.object({ message: z.string(), code: z.unknown().optional() });
const errorShape = z.union([
  plainError,
  z.tuple([z.object({ error: plainError })]).transform(([first]) => first.error),
  z.string().transform((message) => ({ message, code: null })),
]);
const httpError = z.object({
  status: z.number(),
  error: z.unknown(),
  message: z.string(),
  headers: z.instanceof(Headers),
});
const networkError = z.object({ cause: z.object({ code: z.string() }) });

/** Of a failed `fetch`, such as ECONNREFUSED; empty with none. */
export const networkCodeOf = (error: unknown) =>
  networkError.safeParse(error).data?.cause.code ?? '';

/** Reads the `error` of a reply's body. */
export function vendorFault(error: unknown, status?: number, headers?: Headers): Fault {
  const known = errorShape.safeParse(error).data;
  const details = flattened(error).slice(0, MAX_DETAILS_CHARACTERS);
  return new Fault('vendor', {
    status: status ?? (Number(z.union([z.number(), z.string()]).safeParse(known?.code).data) || 0),
    said: known?.message ?? details,
    details,
    waitHintMs: waitHintMs(details, headers),
    headers,
  });
}

/** Sorts whatever a request threw. Anything else is a bug, and is thrown again. */
export function toFault(error: unknown): Fault {
  if (error instanceof Fault) return error;
  if (error instanceof SyntaxError) return new Fault('garbled');
  if (error instanceof APIConnectionError) {
    const code = networkCodeOf(error.cause);
    return new Fault(DROPPED_CODES.test(code) ? 'dropped' : 'unreachable', { said: code });
  }
  if (error instanceof APIError) {
    const { status, error: body, message, headers } = httpError.parse(error);
    return vendorFault(body ?? message.replace(/^\d+ (status code.*)?/, ''), status, headers);
  }
  // How fetch reports a body that broke off.
  if (error instanceof TypeError && error.cause) return new Fault('dropped');
  throw error;
}

function flattened(error: unknown): string {
  try {
    return JSON.stringify(error);
  } catch {
    // Nested deeper than the stack.
    return '';
  }
}

function waitHintMs(details: string, headers?: Headers): number | null {
  const retryAfter = headers?.get('retry-after') ?? '';
  const hints = [
    Number.parseFloat(headers?.get('retry-after-ms') ?? ''),
    /^[\d.]+$/.test(retryAfter) ? Number(retryAfter) * 1000 : NaN,
    retryAfter.endsWith('GMT') ? Math.max(0, Date.parse(retryAfter) - Date.now()) : NaN,
    Number(/"retryDelay":"([\d.]+)s"/.exec(details)?.[1]) * 1000,
  ];
  return hints.find((hint) => hint >= 0) ?? null;
}
