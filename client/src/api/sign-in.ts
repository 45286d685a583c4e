import * as z from 'zod/mini';
import { errorText } from './error-text.ts';

const stateReply = z.object({ state: z.enum(['OFF', 'SETUP_NEEDED', 'SIGNED_OUT', 'SIGNED_IN']) });
const linkReply = z.object({
  role: z.enum(['OWNER', 'MANAGER', 'TRADER', 'ANALYST']),
  expiresAt: z.string(),
});
const failure = z.object({ message: z.string() });

export type SignInState = z.infer<typeof stateReply>['state'];
export type OpenLink = z.infer<typeof linkReply>;

/** `status` is null when the server did not answer. */
export type Reply<Value> =
  { value: Value; problem: null } | { value: null; problem: string; status: number | null };

export const PROFILE_KEY = 'candor-profile';
/** Written when the browser's user changes, which every other tab then hears of. */
export const USER_CHANGE_KEY = 'candor-user-changed';

async function ask<Value>(
  route: string,
  schema: z.ZodMiniType<Value>,
  body?: object,
): Promise<Reply<Value>> {
  const post = { method: 'POST', headers: { 'Content-Type': 'application/json' } };
  const response = await fetch(
    `/auth/${route}`,
    body && { ...post, body: JSON.stringify(body) },
  ).catch(() => null);
  const json: unknown = await response?.json().catch(() => null);
  const parsed = schema.safeParse(json);
  if (parsed.success) return { value: parsed.data, problem: null };
  const problem = failure.safeParse(json).data?.message ?? errorText(undefined);
  return { value: null, problem, status: response?.status ?? null };
}

export const readSignInState = () => ask('state', stateReply);

export const readLink = (token: string) => ask('invitation', linkReply, { token });

/** Loads the app anew, so that nothing of the last user stays in memory. With no address, in place. */
export function startOver(address?: string): void {
  localStorage.removeItem(PROFILE_KEY);
  localStorage.setItem(USER_CHANGE_KEY, String(Date.now()));
  // An address that differs only in its fragment would load nothing.
  if (address) history.replaceState(null, '', address);
  location.reload();
}

/** Gives what went wrong, or starts over as the new user. */
export async function changeUser(
  route: 'sign-in' | 'sign-out' | 'setup' | 'join',
  form: object,
  address?: string,
): Promise<string | null> {
  const { problem } = await ask(route, stateReply, form);
  if (problem === null) startOver(address);
  return problem;
}
