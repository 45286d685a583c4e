import { onTestFinished } from 'vitest';
import { z } from 'zod';
import { createLanguageModel } from '../../src/adapters/openai/language-model.ts';
import { UnavailableError } from '../../src/domain/failures/refusals.ts';
import type { ModelCall, ModelEndpoint, ModelRequest } from '../../src/ports/language-model.ts';
import { startModelServer, type ModelReply, type ModelServerOptions } from './model-server.ts';

const verdictSchema = z.object({
  action: z.enum(['BUY', 'HOLD', 'SELL']),
  confidence: z.number().min(0).max(1),
  thesis: z.string(),
  risks: z.string(),
});
type Verdict = z.infer<typeof verdictSchema>;

export const SELL: Verdict = {
  action: 'SELL',
  confidence: 0.6,
  thesis: 'Margins have narrowed for three quarters, and orders are slowing.',
  risks: 'A buyback could lift the price.',
};

export const VERDICT_REQUEST: ModelRequest<Verdict> = {
  agent: 'manager',
  role: 'manager',
  prompt: { system: 'You decide on a stock.', user: 'Acme closed at 41.20 USD.' },
  schema: verdictSchema,
  proseFields: ['thesis', 'risks'],
};

/** These replies in order, and the default one after them. */
export function inTurn(...replies: ModelReply[]): ModelServerOptions['respond'] {
  return ({ index }) => replies[index];
}

/** The real client against a scripted server that closes with the test, and all that it reported. */
export async function startModelClient(
  respond?: ModelServerOptions['respond'],
  overrides: Partial<ModelEndpoint> = {},
) {
  const server = await startModelServer({ respond });
  onTestFinished(() => server.close());
  const endpoint = server.endpoint(overrides);
  const model = createLanguageModel(() => ({ ...endpoint }));
  const controller = new AbortController();
  const deltas: string[] = [];
  const calls: ModelCall[] = [];
  const waits: (string | null)[] = [];
  const observer = {
    signal: controller.signal,
    onText: (delta: string) => void deltas.push(delta),
    onCall: (call: ModelCall) => void calls.push(call),
    onWaiting: (reason: string | null) => void waits.push(reason),
  };
  const ask = (changes: Partial<ModelRequest<Verdict>> = {}) =>
    model.complete({ ...VERDICT_REQUEST, ...changes }, observer);

  /** The message of the `UnavailableError` that asking must end in. */
  async function failure(): Promise<string> {
    const outcome: unknown = await ask().catch((error: unknown) => error);
    if (outcome instanceof UnavailableError) return outcome.message;
    throw new Error('The call should have been unavailable.', { cause: outcome });
  }

  const { requests } = server;
  return {
    server,
    requests,
    endpoint,
    model,
    observer,
    controller,
    deltas,
    calls,
    waits,
    ask,
    failure,
  };
}
