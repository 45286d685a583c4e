import type { Transaction } from '../../db/database.ts';
import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import { underLock } from '../../db/locks.ts';
import { DAY_MS } from '../../domain/time/instant.ts';
import { LINKS_LOCK } from './invitations.ts';
import { hashOf, randomToken } from './tokens.ts';

const SETUP_LINK_MS = DAY_MS;
/** Each process prints one at its start, and the operator may have read any of them. */
const MAX_SETUP_LINKS = 20;

export async function needsSetup(database: Transaction): Promise<boolean> {
  return (await database.credential.count({ where: { user: { profile: 'OWNER' } } })) === 0;
}

/** The path of a link by which the owner chooses an email and a password; null once they have. */
export function createSetupLink(
  prisma: PrismaClient,
  earlier: 'keep earlier' | 'void earlier',
): Promise<string | null> {
  return underLock(prisma, LINKS_LOCK, async (transaction) => {
    if (!(await needsSetup(transaction))) return null;
    const voided = await transaction.invitation.findMany({
      where: { role: 'OWNER' },
      orderBy: { id: 'desc' },
      skip: earlier === 'keep earlier' ? MAX_SETUP_LINKS - 1 : 0,
    });
    await transaction.invitation.deleteMany({ where: { id: { in: voided.map(({ id }) => id) } } });
    const token = randomToken();
    await transaction.invitation.create({
      data: { hash: hashOf(token), role: 'OWNER', expiresAt: new Date(Date.now() + SETUP_LINK_MS) },
    });
    return `/setup#${token}`;
  });
}
