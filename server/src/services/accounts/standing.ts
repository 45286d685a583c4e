import type { PrismaClient, User } from '../../db/generated/prisma/client.ts';
import type { Scope } from '../../domain/access/scopes.ts';
import type { Instant } from '../../domain/time/instant.ts';

/** A key or a session, by the id of its row. */
export interface Pass {
  kind: 'KEY' | 'SESSION';
  id: string;
}

/** What a pass allows. */
interface Grant {
  user: User;
  /** Left out by a session, which allows all that the role does. */
  scopes?: readonly Scope[];
  expiresAt: Instant;
}

/** A grant, or why there is none. */
export type Standing = Grant | { ended: string };

export const SUSPENDED = 'This account is suspended. The owner can restore it.';
export const SESSION_ENDED =
  'This session has ended, by signing out or a change of password. Sign in again.';
export const UNKNOWN_KEY = 'This API key is unknown.';
export const REMOVED = 'This account was removed.';
export const EXPIRED: Record<Pass['kind'], string> = {
  KEY: 'This API key has expired.',
  SESSION: 'This session has expired. Sign in again.',
};

async function ofKey(prisma: PrismaClient, id: string): Promise<Standing> {
  const key = await prisma.apiKey.findUnique({ where: { id }, include: { owner: true } });
  if (!key?.owner) return { ended: UNKNOWN_KEY };
  if (key.revokedAt) return { ended: 'This API key was revoked.' };
  return { user: key.owner, scopes: key.scopes, expiresAt: key.expiresAt?.getTime() ?? Infinity };
}

async function ofSession(prisma: PrismaClient, id: string): Promise<Standing> {
  const session = await prisma.signInSession.findUnique({ where: { id }, include: { user: true } });
  if (!session?.user) return { ended: SESSION_ENDED };
  return { user: session.user, expiresAt: session.expiresAt.getTime() };
}

/** Whoever uses it compares `expiresAt` with the time, since it may be kept for a while. */
export async function readStanding(prisma: PrismaClient, { kind, id }: Pass): Promise<Standing> {
  const standing = await (kind === 'KEY' ? ofKey : ofSession)(prisma, id);
  return 'user' in standing && standing.user.suspendedAt ? { ended: SUSPENDED } : standing;
}
