import type { IncomingMessage } from 'node:http';
import { z } from 'zod';
import { IdentityError } from '../../domain/accounts/identity-error.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';
import { findLink, requireSignIn } from '../../services/accounts/invitations.ts';
import { join } from '../../services/accounts/join.ts';
import { resetPassword } from '../../services/accounts/passwords.ts';
import { signIn, signOut } from '../../services/accounts/sessions.ts';
import { createSetupLink, needsSetup } from '../../services/accounts/setup.ts';
import type { Desk } from '../../services/desk.ts';
import { sessionCookieIn } from '../callers/credentials.ts';
import { isOperator } from '../callers/identify.ts';
import { readJson } from './json-body.ts';

export interface AuthReply {
  body: object;
  cookies?: string[];
}

type Route = (desk: Desk, request: IncomingMessage) => Promise<AuthReply>;

const passwordSchema = z.object({ email: z.string(), password: z.string() });
const tokenSchema = z.object({ token: z.string() });
const joinSchema = z.object({ ...tokenSchema.shape, name: z.string(), ...passwordSchema.shape });

const state = (name: 'OFF' | 'SETUP_NEEDED' | 'SIGNED_OUT' | 'SIGNED_IN', cookies?: string[]) => ({
  body: { state: name },
  cookies,
});

const readState: Route = async ({ prisma, accounts }, { headers }) => {
  if (!accounts.signIn.required) return state('OFF');
  const cookie = sessionCookieIn(headers);
  try {
    if (cookie !== null) {
      await accounts.callerOfSession(cookie);
      return state('SIGNED_IN', await (await accounts.betterAuth()).renew(cookie));
    }
  } catch (error) {
    if (!(error instanceof IdentityError)) throw error;
  }
  return state((await needsSetup(prisma)) ? 'SETUP_NEEDED' : 'SIGNED_OUT');
};

const withSignIn =
  (route: Route): Route =>
  async (desk, request) => {
    requireSignIn(desk);
    return route(desk, request);
  };

const forOperator =
  (route: Route): Route =>
  async (desk, request) => {
    if (isOperator(desk.accounts, request.headers)) return route(desk, request);
    throw new IdentityError('Only "candor user", on the server\'s own computer, may ask this.');
  };

const useLink = withSignIn(async (desk, request) =>
  state('SIGNED_IN', await join(desk, await readJson(request, joinSchema))),
);

export const AUTH_ROUTES = new Map<string, Route>([
  ['GET /auth/state', readState],
  [
    'POST /auth/sign-in',
    withSignIn(async (desk, request) => {
      const address = request.socket.remoteAddress ?? '';
      const given = await readJson(request, passwordSchema);
      return state('SIGNED_IN', await signIn(desk, given, address));
    }),
  ],
  [
    'POST /auth/sign-out',
    withSignIn(async (desk, { headers }) =>
      state('SIGNED_OUT', await signOut(desk, sessionCookieIn(headers) ?? '')),
    ),
  ],
  [
    'POST /auth/invitation',
    withSignIn(async ({ prisma }, request) => {
      const { token } = await readJson(request, tokenSchema);
      const { role, expiresAt } = await findLink(prisma, token);
      return { body: { role, expiresAt } };
    }),
  ],
  ['POST /auth/setup', useLink],
  ['POST /auth/join', useLink],
  [
    'POST /auth/operator/reset-password',
    forOperator(async (desk, request) => {
      await resetPassword(desk, await readJson(request, passwordSchema));
      return { body: {} };
    }),
  ],
  [
    'POST /auth/operator/setup-link',
    forOperator(async ({ prisma, accounts }) => {
      const path = await createSetupLink(prisma, 'void earlier');
      const { required, publicUrl } = accounts.signIn;
      if (path !== null) return { body: { path, publicUrl: publicUrl?.origin, signIn: required } };
      throw new RefusedError(
        'The owner is set up already. For a lost password, use "candor user reset-password".',
      );
    }),
  ],
]);
