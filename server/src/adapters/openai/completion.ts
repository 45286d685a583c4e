import { z } from 'zod';
import type { ModelCall } from '../../ports/language-model.ts';
import type { ReplyBody } from './connection.ts';
import { Fault, vendorFault } from './vendor-error.ts';

/** Three times what the widest output cap can hold. */
const MAX_CONTENT_CHARACTERS = 100_000;
/** Beyond any context, and low enough for a run's sum to fit a 32-bit column. */
const MAX_TOKEN_COUNT = 10_000_000;
/** OpenRouter's and DeepSeek's words for a reply that broke off on their side. */
const BROKEN_FINISHES = new Set(['error', 'insufficient_system_resource']);

const tokenCount = z.int().min(0).max(MAX_TOKEN_COUNT).nullable().catch(null);
const usageShape = z.object({
  prompt_tokens: tokenCount,
  completion_tokens: tokenCount,
  total_tokens: tokenCount,
  prompt_tokens_details: z.object({ cached_tokens: tokenCount }).nullish().catch(null),
});
const messageShape = z.object({ content: z.string().nullish(), refusal: z.string().nullish() });
const choiceShape = z.object({
  delta: messageShape.nullish(),
  message: messageShape.nullish(),
  finish_reason: z.string().nullish(),
  error: z.unknown().optional(),
});
/** A chunk of a stream, or a whole reply. */
const pieceShape = z.object({
  choices: z.array(choiceShape).nullish(),
  usage: usageShape.nullish().catch(null),
  error: z.unknown().optional(),
});

export interface Completion {
  content: string;
  refusal: string;
  finishReason: string | null;
  usage: Pick<ModelCall, 'inputTokens' | 'outputTokens' | 'cachedInputTokens'>;
  /** The model began to answer, so the request may be billed. */
  answered: boolean;
  streamed: boolean;
}

export function emptyCompletion(): Completion {
  const usage = { inputTokens: null, outputTokens: null, cachedInputTokens: null };
  return { content: '', refusal: '', finishReason: null, usage, answered: false, streamed: false };
}

/** Fills `completion` as the reply arrives, so that its usage survives a `Fault` or an abort. */
export async function readCompletion(
  body: ReplyBody,
  completion: Completion,
  onContent: (soFar: string) => void,
): Promise<void> {
  if (typeof body === 'string') {
    // Gemini wraps an error in an array.
    absorb([JSON.parse(body)].flat()[0], completion);
    if (!completion.answered) throw new Fault('garbled');
    completion.finishReason ??= 'stop';
  } else {
    completion.streamed = true;
    for await (const chunk of body) {
      absorb(chunk, completion);
      onContent(completion.content);
    }
  }
  // The package ends a stream normally when it is cut, so only a finish reason shows it whole.
  if (!completion.finishReason || BROKEN_FINISHES.has(completion.finishReason)) {
    throw new Fault('dropped');
  }
}

function absorb(piece: unknown, completion: Completion): void {
  const parsed = pieceShape.safeParse(piece);
  if (!parsed.success) throw new Fault('garbled');
  const { choices, usage } = parsed.data;
  const choice = choices?.[0];
  const message = choice?.delta ?? choice?.message;
  completion.answered ||= Boolean(choice ?? usage);
  completion.content += message?.content ?? '';
  completion.refusal += message?.refusal ?? '';
  completion.finishReason = choice?.finish_reason || completion.finishReason;
  if (usage) completion.usage = countTokens(usage);

  if (completion.content.length + completion.refusal.length > MAX_CONTENT_CHARACTERS) {
    throw new Fault('oversized');
  }
  const error = parsed.data.error ?? choice?.error;
  // OpenRouter follows a `length` finish with an error that says the same; a repair can mend it.
  if (error && completion.finishReason !== 'length') throw vendorFault(error);
}

function countTokens(usage: z.infer<typeof usageShape>): Completion['usage'] {
  const { prompt_tokens: input, completion_tokens: output, total_tokens: total } = usage;
  // Gemini leaves thinking out of `completion_tokens`, and bills it.
  const rest = input !== null && total !== null && total >= input ? total - input : null;
  const cached = usage.prompt_tokens_details?.cached_tokens ?? null;
  return {
    inputTokens: input,
    outputTokens: rest === null ? output : Math.max(rest, output ?? 0),
    cachedInputTokens: cached === null ? null : Math.min(cached, input ?? 0),
  };
}
