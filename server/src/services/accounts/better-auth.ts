import { betterAuth } from 'better-auth/minimal';
// oxlint-disable-next-line no-restricted-imports -- better-auth's own folder, not Candor's adapters.
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { isAPIError } from 'better-auth/api';
import { serverSecret } from '../../db/accounts/server-secret.ts';
import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import { MAX_PASSWORD_LENGTH } from '../../domain/accounts/checks.ts';
import { DAY_MS, SECOND_MS } from '../../domain/time/instant.ts';
import { disableAuthTelemetry } from '../../settings/environment.ts';

/** Since the app was last opened. */
const SESSION_DAYS = 30;

/**
 * Passwords, sessions and their cookies. None of better-auth's own routes is served: Candor's call
 * these four. Import this file lazily.
 */
export async function openBetterAuth(prisma: PrismaClient, publicUrl: URL | null) {
  disableAuthTelemetry();
  const secret = await serverSecret(prisma, 'sessions');
  const { api } = betterAuth({
    secret,
    // Or else it would prefer a BETTER_AUTH_SECRETS that was meant for another program.
    secrets: [{ version: 1, value: secret }],
    baseURL: publicUrl?.origin ?? 'http://localhost',
    database: prismaAdapter(prisma, { provider: 'postgresql' }),
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      maxPasswordLength: MAX_PASSWORD_LENGTH,
    },
    account: { modelName: 'credential' },
    session: { modelName: 'signInSession', expiresIn: (SESSION_DAYS * DAY_MS) / SECOND_MS },
    telemetry: { enabled: false },
    // Its errors are thrown as well, and its log lines could hold a session's token.
    logger: { disabled: true },
    advanced: {
      cookiePrefix: 'candor',
      useSecureCookies: publicUrl?.protocol === 'https:',
      ipAddress: { disableIpTracking: true },
      // The tables leave out the columns of OAuth and of email verification.
      database: { generateId: false, validateSchema: false },
    },
  });

  return {
    /** Null for a wrong email or password. */
    async signIn(email: string, password: string) {
      try {
        const { headers, response } = await api.signInEmail({
          body: { email, password },
          returnHeaders: true,
        });
        return { token: response.token, cookies: headers.getSetCookie() };
      } catch (error) {
        if (isAPIError(error) && error.statusCode < 500) return null;
        throw error;
      }
    },
    /** Gives the cookies that clear the browser's. */
    async signOut(cookie: string): Promise<string[]> {
      const { headers } = await api.signOut({
        headers: new Headers({ cookie }),
        returnHeaders: true,
      });
      return headers.getSetCookie();
    },
    async sessionIdOf(cookie: string): Promise<string | null> {
      const query = { disableRefresh: true };
      return (
        (await api.getSession({ headers: new Headers({ cookie }), query }))?.session.id ?? null
      );
    },
    /** At most once a day it moves the session's end, and then gives new cookies. */
    async renew(cookie: string): Promise<string[]> {
      const { headers } = await api.getSession({
        headers: new Headers({ cookie }),
        returnHeaders: true,
      });
      return headers.getSetCookie();
    },
  };
}

export type BetterAuth = Awaited<ReturnType<typeof openBetterAuth>>;
