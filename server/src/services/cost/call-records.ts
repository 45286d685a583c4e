import type { CallRecord, ReplySource } from '../../domain/cost/call-record.ts';
import { typicalTokens } from '../../domain/cost/estimate.ts';
import type { Price } from '../../domain/cost/pricing.ts';
import type { ModelCall, Prompt } from '../../ports/language-model.ts';

/** What all the records of one agent's question share. */
export type Question = Pick<
  CallRecord,
  'node' | 'symbol' | 'agent' | 'role' | 'model' | 'promptHash'
>;

function textsOf({ system, user }: Prompt, reply: string) {
  return { systemPrompt: system, userPrompt: user, reply, createdAt: Date.now() };
}

export function madeCall(
  question: Question,
  call: ModelCall,
  price: Price | null,
  output: string | null,
): CallRecord {
  const { inputTokens, outputTokens, prompt, reply } = call;
  const reported = inputTokens !== null && outputTokens !== null;
  const tokens = reported
    ? { input: inputTokens, output: outputTokens, cachedInput: call.cachedInputTokens ?? 0 }
    : {
        input: typicalTokens(prompt.system.length + prompt.user.length).input,
        output: typicalTokens(reply.length).input,
      };
  const charge = price?.costOf(tokens) ?? null;
  return {
    ...question,
    ...textsOf(prompt, reply),
    source: 'MODEL',
    inputTokens,
    outputTokens,
    cost: reported ? charge : null,
    charge: charge ?? '0',
    priceBasis: price?.basis ?? null,
    output,
  };
}

export function reusedReply(
  question: Question,
  prompt: Prompt,
  source: ReplySource,
  output: string,
): CallRecord {
  const free = { inputTokens: null, outputTokens: null, cost: '0', charge: '0', priceBasis: null };
  return { ...question, ...textsOf(prompt, output), ...free, source, output };
}
