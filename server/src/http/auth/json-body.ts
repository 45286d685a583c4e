import type { IncomingMessage } from 'node:http';
import type { z } from 'zod';
import { InvalidInputError } from '../../domain/failures/refusals.ts';

const MAX_FORM_BYTES = 8192;

async function readText(request: IncomingMessage): Promise<string> {
  let text = '';
  // Destroying the request would take the reply with it.
  for await (const chunk of request.setEncoding('utf8').iterator({ destroyOnReturn: false })) {
    text += String(chunk);
    if (Buffer.byteLength(text) > MAX_FORM_BYTES)
      throw new InvalidInputError(`The body is over ${MAX_FORM_BYTES} bytes.`);
  }
  return text;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidInputError('The body is not valid JSON.');
  }
}

/** A small form of text fields. No error repeats any of it, since it may hold a password. */
export async function readJson<Schema extends z.ZodObject>(
  request: IncomingMessage,
  schema: Schema,
): Promise<z.infer<Schema>> {
  // Another site's page cannot send this type without asking first.
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? ''))
    throw new InvalidInputError('Send the body as application/json.');
  const form = schema.safeParse(parsed(await readText(request)));
  if (form.success) return form.data;
  const fields = Object.keys(schema.shape).join(', ');
  throw new InvalidInputError(`The body must be an object with these strings: ${fields}.`);
}
