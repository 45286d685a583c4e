import type { Transaction } from '../../db/database.ts';
import type { Invitation, PrismaClient } from '../../db/generated/prisma/client.ts';
import { underLock } from '../../db/locks.ts';
import type { Role } from '../../domain/access/scopes.ts';
import { checkedName } from '../../domain/accounts/checks.ts';
import { InvalidInputError, NotFoundError, RefusedError } from '../../domain/failures/refusals.ts';
import { DAY_MS, type Instant } from '../../domain/time/instant.ts';
import type { Desk } from '../desk.ts';
import { hashOf, randomToken } from './tokens.ts';

export const INVITATION_DAYS = 7;
export const MAX_INVITATION_DAYS = 30;
const MAX_INVITATIONS = 100;
/** Held by whatever makes or uses a link. */
export const LINKS_LOCK = 'invitations';

const open = () => ({ role: { not: 'OWNER' as const }, expiresAt: { gt: new Date() } });

export function requireSignIn({ accounts }: Pick<Desk, 'accounts'>): void {
  if (!accounts.signIn.required)
    throw new RefusedError('Sign-in is off on this server. Start it with SIGN_IN=true first.');
}

export function listInvitations(prisma: PrismaClient): Promise<Invitation[]> {
  return prisma.invitation.findMany({ where: open(), orderBy: { id: 'desc' } });
}

interface Asked {
  role: Role;
  note?: string | null;
  expiresAt?: Instant | null;
}

export async function createInvitation(
  parts: Pick<Desk, 'prisma' | 'accounts'>,
  { role, ...asked }: Asked,
): Promise<{ invitation: Invitation; path: string }> {
  requireSignIn(parts);
  if (role === 'OWNER') throw new InvalidInputError('There is one owner. Choose another role.');
  const now = Date.now();
  const expiresAt = asked.expiresAt ?? now + INVITATION_DAYS * DAY_MS;
  if (expiresAt <= now || expiresAt > now + MAX_INVITATION_DAYS * DAY_MS)
    throw new InvalidInputError(
      `An invitation must expire within the next ${MAX_INVITATION_DAYS} days.`,
    );
  const note = asked.note?.trim() ? checkedName(asked.note, 'A note') : null;
  const token = randomToken();
  const invitation = await underLock(parts.prisma, LINKS_LOCK, async (transaction) => {
    if ((await transaction.invitation.count({ where: open() })) >= MAX_INVITATIONS)
      throw new RefusedError(`${MAX_INVITATIONS} invitations are open. Revoke one first.`);
    return transaction.invitation.create({
      data: { hash: hashOf(token), role, note, expiresAt: new Date(expiresAt) },
    });
  });
  // In the fragment, which reaches no proxy's log and no Referer.
  return { invitation, path: `/join#${token}` };
}

export function revokeInvitation(prisma: PrismaClient, id: string): Promise<Invitation> {
  return underLock(prisma, LINKS_LOCK, async (transaction) => {
    if (!(await transaction.invitation.findFirst({ where: { id, ...open() } })))
      throw new NotFoundError('No open invitation has that id. It may have been used.');
    return transaction.invitation.delete({ where: { id } });
  });
}

/** An invitation or a set-up link that can still be used. */
export async function findLink(database: Transaction, token: string): Promise<Invitation> {
  const link = await database.invitation.findUnique({ where: { hash: hashOf(token) } });
  if (link && link.expiresAt.getTime() > Date.now()) return link;
  throw new NotFoundError(
    'This link has expired, was used or revoked, or is not whole. Ask for a new one.',
  );
}
