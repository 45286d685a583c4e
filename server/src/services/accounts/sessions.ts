import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import { isEmail, normalEmail } from '../../domain/accounts/checks.ts';
import { IdentityError } from '../../domain/accounts/identity-error.ts';
import type { Desk } from '../desk.ts';
import { limited } from './attempts.ts';
import { SUSPENDED } from './standing.ts';

type Parts = Pick<Desk, 'prisma' | 'accounts'>;

/** Signing in once more ends the one that has gone unused for longest. */
const MAX_SESSIONS = 50;
const WRONG = 'The email or the password is wrong.';

async function endOldest(prisma: PrismaClient, userId: string): Promise<void> {
  const oldest = await prisma.signInSession.findMany({
    where: { userId },
    orderBy: { expiresAt: 'desc' },
    skip: MAX_SESSIONS,
  });
  if (oldest.length > 0)
    await prisma.signInSession.deleteMany({ where: { id: { in: oldest.map(({ id }) => id) } } });
}

/** Gives the cookies to set; null for a wrong email or password. No limit applies. */
export async function startSession(
  { prisma, accounts }: Parts,
  email: string,
  password: string,
): Promise<string[] | null> {
  const read = () =>
    prisma.credential.findFirst({ where: { user: { email } }, include: { user: true } });
  const before = await read();
  const session = await (await accounts.betterAuth()).signIn(email, password);
  if (!session) return null;

  // A reset while the old password was being checked would not have seen this session.
  const after = await read();
  const unchanged = after !== null && after.password === before?.password;
  if (unchanged && !after.user.suspendedAt) {
    await endOldest(prisma, after.userId);
    return session.cookies;
  }
  await prisma.signInSession.deleteMany({ where: { token: session.token } });
  if (unchanged) throw new IdentityError(SUSPENDED, 'FORBIDDEN');
  return null;
}

/** `address` is the connection's own, never a header's. Gives the cookies to set. */
export async function signIn(
  parts: Parts,
  given: { email: string; password: string },
  address: string,
): Promise<string[]> {
  const email = normalEmail(given.email);
  const cookies = await limited(parts.prisma, { email, address }, async () =>
    isEmail(email) ? startSession(parts, email, given.password) : null,
  );
  if (!cookies) throw new IdentityError(WRONG);
  return cookies;
}

/** Gives the cookies that clear the browser's. */
export async function signOut({ prisma, accounts }: Parts, cookie: string): Promise<string[]> {
  const betterAuth = await accounts.betterAuth();
  const id = await betterAuth.sessionIdOf(cookie);
  // better-auth would report success even if it could not delete the row.
  if (id !== null) {
    const session = await prisma.signInSession.findUnique({ where: { id } });
    await prisma.signInSession.deleteMany({ where: { id } });
    accounts.changed(session?.userId);
  }
  return betterAuth.signOut(cookie);
}
