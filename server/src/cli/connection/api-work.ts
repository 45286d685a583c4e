// What the commands that start work through the API have in common.
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { clientOf, type ApiClient } from './api-client.ts';
import { CommandError, EXIT } from '../exit-codes.ts';
import { reachServer } from './reach-server.ts';
import { note } from '../terminal.ts';

const LOOK_EVERY_MS = 300;

const refusalSchema = z.object({ __typename: z.string(), message: z.string() });

export const startedSchema = z.object({ id: z.string() });

/** Gives the work's exit code, having stopped any server that was started for it. */
export async function withApi(
  { demoTrader }: { demoTrader?: boolean },
  work: (api: ApiClient) => Promise<number>,
): Promise<number> {
  const api = clientOf(await reachServer(), demoTrader ? 'demo' : 'owner');
  try {
    if (api.lastingUrl !== null) note(`Using the server at ${api.lastingUrl}, with its settings.`);
    return await work(api);
  } finally {
    await api.close();
  }
}

/** For an operation that takes `$input`, and whose `result` may be a refusal, which ends the command. */
export async function resultOf<Result>(
  api: ApiClient,
  operation: string,
  input: object,
  schema: z.ZodType<Result>,
): Promise<Result> {
  const { result } = await api.request(operation, { input }, z.object({ result: z.unknown() }));
  const { data: refusal } = refusalSchema.safeParse(result);
  if (!refusal) return schema.parse(result);
  const { __typename: kind, message } = refusal;
  throw new CommandError(message, kind === 'UnavailableError' ? EXIT.unavailable : EXIT.badInput);
}

/** Waits before the next look at some work. True when it is interrupted meanwhile. */
export function interruptedWaiting(interruption: Promise<boolean>): Promise<boolean> {
  return Promise.race([interruption, sleep(LOOK_EVERY_MS, false)]);
}
