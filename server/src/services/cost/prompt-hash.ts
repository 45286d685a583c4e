import { createHash } from 'node:crypto';
import { z, type ZodType } from 'zod';
import type { ModelEndpoint, ModelRequest } from '../../ports/language-model.ts';

const schemaTexts = new WeakMap<ZodType, string>();

export function schemaTextOf(schema: ZodType): string {
  const text = schemaTexts.get(schema) ?? JSON.stringify(z.toJSONSchema(schema, { io: 'input' }));
  schemaTexts.set(schema, text);
  return text;
}

/** Equal for two requests only when the same model is asked exactly the same thing. */
export function promptHashOf(
  { baseUrl, model }: ModelEndpoint,
  { agent, prompt, schema }: ModelRequest<unknown>,
): string {
  const question = [baseUrl, model, agent, prompt.system, prompt.user, schemaTextOf(schema)];
  return createHash('sha256').update(JSON.stringify(question)).digest('hex');
}
