import type { ZodType } from 'zod';
import type { Limits } from '../domain/limits/limits.ts';

/** Each role can have a model of its own. */
export const MODEL_ROLES = ['analyst', 'debater', 'judge', 'manager', 'coach', 'writer'] as const;
export type ModelRole = (typeof MODEL_ROLES)[number];

/** The smallest context in common use, a local model's default. Prompt and reply must fit in it. */
export const CONTEXT_TOKENS = 4096;

export interface ModelEndpoint {
  baseUrl: string;
  apiKey: string | null;
  model: string;
  /** The settings behind it, so that an error can say which one to correct. */
  settingNames: { baseUrl: string; apiKey: string; model: string; perDay: string };
  /** Those that were set, by hand or by a preset. */
  limits: Limits;
  /** One machine, whose places all of its models share. */
  local: boolean;
  /** For one call in all, and for a silence within it. */
  timeoutMs: number;
  idleTimeoutMs: number;
}

export interface Prompt {
  system: string;
  user: string;
}

export interface ModelRequest<Output> {
  /** The agent's name, which also names the `json_schema`. */
  agent: string;
  role: ModelRole;
  prompt: Prompt;
  /** An object whose fields are all required, as strict structured output demands. */
  schema: ZodType<Output>;
  /** The reply's top-level text fields, which are streamed to people as they are written. */
  proseFields: readonly string[];
  /** The prompt holds something of a trader's, so its answer is never shared through the cache. */
  personal?: boolean;
  /** The one that it was priced and hashed for. Default: the role's, as the settings now stand. */
  endpoint?: ModelEndpoint;
}

/** One request that the model answered, whether or not the answer was usable. */
export interface ModelCall {
  agent: string;
  model: string;
  /** Null when the endpoint reported none. */
  inputTokens: number | null;
  outputTokens: number | null;
  /** The part of the input that the vendor had cached, and bills at a lower rate. */
  cachedInputTokens: number | null;
  /** Exactly as sent and as received. */
  prompt: Prompt;
  reply: string;
}

export interface ModelObserver {
  signal: AbortSignal;
  onText(delta: string): void;
  onCall(call: ModelCall): void;
  /** What the call is waiting for, in words for a user; null when it goes on. */
  onWaiting?(reason: string | null): void;
}

export interface LanguageModel {
  /** Gives validated output, or throws `UnavailableError`; on an abort, the signal's reason. */
  complete<Output>(request: ModelRequest<Output>, observer: ModelObserver): Promise<Output>;
}
