import { CONTEXT_TOKENS } from '../../ports/language-model.ts';
import type { RequestBody } from './request-body.ts';
import type { Fault } from './vendor-error.ts';

/**
 * One way in which a request departs from the preferred one, to suit a model. They are only ever
 * added, so calls that meet the same refusal at once make the same single step.
 */
export type Concession =
  | 'no_json_schema'
  | 'no_json_object'
  | 'no_temperature'
  | 'no_max_tokens'
  | 'no_max_completion_tokens'
  | 'no_stream_options'
  | 'no_stream'
  | 'no_wide_cap'
  | 'wide_cap'
  | 'schema_in_prompt';

interface Step {
  concession: Concession;
  sent: (body: RequestBody) => boolean;
  refusal: RegExp;
}

const FORMAT = /response.?format|json.?(object|mode)|schema|grammar|structured.output/i;

/** The first row whose parameter was sent, and is named in the refusal, applies. */
const STEPS: readonly Step[] = [
  {
    concession: 'no_temperature',
    sent: (body) => 'temperature' in body,
    refusal: /temperature/i,
  },
  {
    concession: 'no_wide_cap',
    sent: (body) => (body.max_tokens ?? body.max_completion_tokens ?? 0) > CONTEXT_TOKENS,
    refusal: /tokens|context|too large/i,
  },
  {
    concession: 'no_max_tokens',
    sent: (body) => 'max_tokens' in body,
    refusal: /max_(completion_)?tokens/,
  },
  {
    concession: 'no_max_completion_tokens',
    sent: (body) => 'max_completion_tokens' in body,
    refusal: /max_(completion_)?tokens/,
  },
  {
    concession: 'no_stream_options',
    sent: (body) => 'stream_options' in body,
    refusal: /stream_options|include_usage/,
  },
  {
    concession: 'no_json_schema',
    sent: (body) => body.response_format?.type === 'json_schema',
    refusal: FORMAT,
  },
  {
    concession: 'no_json_object',
    sent: (body) => body.response_format?.type === 'json_object',
    refusal: FORMAT,
  },
  {
    concession: 'no_stream',
    sent: (body) => body.stream === true,
    refusal: /\bstream(ing)?\b/i,
  },
];

const REFUSING_STATUSES = new Set([400, 413, 415, 422, 501]);
/** Local servers answer 500 to a parameter that they cannot handle, and to much else. */
const REFUSING_WORDS = /unsupported|not supported|invalid|failed to parse grammar/i;

/** What to give up so that the endpoint accepts the request, if its refusal says. */
export function concessionFor(fault: Fault, body: RequestBody): Concession | null {
  const { status, said, details } = fault;
  const refused = REFUSING_STATUSES.has(status) || (status === 500 && REFUSING_WORDS.test(said));
  if (!refused) return null;
  const open = STEPS.filter((step) => step.sent(body));
  // The message comes first, as the other fields may echo the whole request.
  const step =
    open.find(({ refusal }) => refusal.test(said)) ??
    open.find(({ refusal }) => refusal.test(details));
  return step?.concession ?? null;
}
