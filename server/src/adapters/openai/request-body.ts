import type { ChatCompletionCreateParams } from 'openai/resources/chat/completions';
import type { ModelRequest } from '../../ports/language-model.ts';
import type { Concession } from './concessions.ts';
import { strictJsonSchema } from './json-schema.ts';
import { buildMessages, MIN_REPLY_TOKENS, type Repair } from './messages.ts';

/** Low, so that the same facts tend to the same call. Ollama would otherwise use 1. */
const TEMPERATURE = 0.3;
/** For models that spend the cap on thinking. Several hosted models refuse a higher one. */
const WIDE_CAP_TOKENS = 8192;

export type RequestBody = ChatCompletionCreateParams;

export function requestBody(
  model: string,
  request: ModelRequest<unknown>,
  concessions: ReadonlySet<Concession>,
  repair: Repair | null,
): RequestBody {
  const has = (concession: Concession) => concessions.has(concession);
  const name = request.agent.replaceAll(/[^\w-]/g, '_');
  const schema = strictJsonSchema(request.schema);
  const build = (schemaText: string | null) => buildMessages(request.prompt, schemaText, repair);
  const spelledOut =
    has('no_json_schema') || has('schema_in_prompt')
      ? build(JSON.stringify({ title: name, ...schema }))
      : null;
  // An endpoint that accepts `json_schema` has it already, so the prompt repeats it only if it fits.
  const { messages, roomTokens } =
    spelledOut && (has('no_json_schema') || spelledOut.roomTokens >= MIN_REPLY_TOKENS)
      ? spelledOut
      : build(null);
  const wide = has('wide_cap') && !has('no_wide_cap');
  const cap = wide ? WIDE_CAP_TOKENS : Math.max(MIN_REPLY_TOKENS, roomTokens);

  const body: RequestBody = { model, messages };
  if (!has('no_json_schema')) {
    body.response_format = { type: 'json_schema', json_schema: { name, schema, strict: true } };
  } else if (!has('no_json_object')) {
    body.response_format = { type: 'json_object' };
  }
  if (!has('no_temperature')) body.temperature = TEMPERATURE;
  // The older name goes first: Ollama ignores the newer one, where OpenAI refuses the older aloud.
  if (!has('no_max_tokens')) body.max_tokens = cap;
  else if (!has('no_max_completion_tokens')) body.max_completion_tokens = cap;
  if (has('no_stream')) return body;
  if (!has('no_stream_options')) body.stream_options = { include_usage: true };
  return { ...body, stream: true };
}
