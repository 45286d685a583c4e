import type { ToolAnnotations } from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { User } from '../db/generated/prisma/client.ts';
import type { Scope } from '../domain/access/scopes.ts';
import type { Desk } from '../services/desk.ts';
import type { Caller } from '../services/users/caller.ts';

export interface Progress {
  progress: number;
  total?: number;
  message?: string;
}

/** One call, as its transport knows it. */
interface Exchange {
  /** The caller has withdrawn the request. */
  cancelled: AbortSignal;
  /** No reply is awaited any longer: it was cancelled, the caller is gone, or the server stops. */
  abandoned: AbortSignal;
  report: (progress: Progress) => void;
}

export interface Call extends Exchange {
  desk: Desk;
  caller: Caller;
  viewer: User;
}

interface About {
  name: string;
  title: string;
  description: string;
  annotations: ToolAnnotations;
  /** What a caller needs. */
  scope: Scope;
}

export interface Tool extends About {
  inputSchema: z.ZodType;
  outputSchema: z.ZodType;
  answer(input: unknown, call: Call): Promise<Record<string, unknown>>;
}

export const READS_MARKET = { readOnlyHint: true, openWorldHint: true };
export const READS_DESK = { readOnlyHint: true, openWorldHint: false };
export const STARTS_RUN = {
  readOnlyHint: false,
  destructiveHint: false,
  idempotentHint: false,
  openWorldHint: true,
};

/** Models write null for an input that they mean to leave out. */
function withoutNulls(input: unknown): unknown {
  if (typeof input !== 'object' || input === null) return input;
  return Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
}

/** An input is parsed again at each hop, so its schema must accept what it gives. */
export function defineTool<Input extends z.ZodRawShape, Output extends z.ZodRawShape>({
  input,
  output,
  answer,
  ...about
}: About & {
  input: Input;
  output: Output;
  answer: (
    input: z.output<z.ZodObject<Input>>,
    call: Call,
  ) => Promise<z.input<z.ZodObject<Output>>>;
}): Tool {
  // Strict, since an input that was silently ignored would pass for one that was applied.
  const inputSchema = z.preprocess(withoutNulls, z.strictObject(input));
  const outputSchema = z.object(output);
  return {
    ...about,
    inputSchema,
    outputSchema,
    // Parsing drops whatever a stored row holds beyond the schema.
    answer: async (given, call) => outputSchema.parse(await answer(inputSchema.parse(given), call)),
  };
}
