import type { ApiKey, PrismaClient } from '../../db/generated/prisma/client.ts';
import { underLock } from '../../db/locks.ts';
import { scopesOf, type Scope } from '../../domain/access/scopes.ts';
import { checkedName } from '../../domain/accounts/checks.ts';
import { InvalidInputError, NotFoundError, RefusedError } from '../../domain/failures/refusals.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { Desk } from '../desk.ts';
import type { Caller } from '../users/caller.ts';
import { hashOf, KEY_PREFIX, randomKey } from './tokens.ts';

export const MAX_ACTIVE_KEYS = 50;
/** Revoked and expired keys beyond the newest of these are dropped. */
const MAX_DEAD_KEYS = 50;
const PREFIX_LENGTH = KEY_PREFIX.length + 6;

export function statusOf({ revokedAt, expiresAt }: ApiKey) {
  if (revokedAt) return 'REVOKED';
  return expiresAt && expiresAt.getTime() <= Date.now() ? 'EXPIRED' : 'ACTIVE';
}

export function listKeys(prisma: Pick<PrismaClient, 'apiKey'>, ownerId: string): Promise<ApiKey[]> {
  return prisma.apiKey.findMany({ where: { ownerId }, orderBy: { id: 'desc' } });
}

interface Asked {
  name: string;
  scopes: readonly Scope[];
  expiresAt?: Instant | null;
}

export async function createKey(
  prisma: PrismaClient,
  { viewer }: Caller,
  asked: Asked,
): Promise<{ apiKey: ApiKey; secret: string }> {
  const name = checkedName(asked.name, "A key's name");
  const scopes = scopesOf(viewer.role, asked.scopes);
  const beyond = asked.scopes.find((scope) => !scopes.includes(scope));
  if (beyond) throw new RefusedError(`Your role lacks the scope ${beyond}, so no key can have it.`);
  const expiresAt = typeof asked.expiresAt === 'number' ? new Date(asked.expiresAt) : null;
  if (expiresAt && expiresAt.getTime() <= Date.now())
    throw new InvalidInputError("A key's expiry must be in the future.");
  // The last hour of 9999, west of UTC, would be stored and then not be read back as a date.
  if (expiresAt && expiresAt.getUTCFullYear() > 9999)
    throw new InvalidInputError(
      "A key's expiry is too far off. Leave it out for a key that lasts.",
    );

  const [ownerId, secret] = [viewer.id, randomKey()];
  const apiKey = await underLock(prisma, `api-keys:${ownerId}`, async (transaction) => {
    const keys = await listKeys(transaction, ownerId);
    const dead = keys.filter((key) => statusOf(key) !== 'ACTIVE').map(({ id }) => id);
    if (keys.length - dead.length >= MAX_ACTIVE_KEYS)
      throw new RefusedError(`You have ${MAX_ACTIVE_KEYS} active keys. Revoke one first.`);
    await transaction.apiKey.deleteMany({ where: { id: { in: dead.slice(MAX_DEAD_KEYS) } } });
    const prefix = secret.slice(0, PREFIX_LENGTH);
    return transaction.apiKey.create({
      data: { ownerId, name, scopes, expiresAt, prefix, hash: hashOf(secret) },
    });
  });
  return { apiKey, secret };
}

/** Revoking one again changes nothing. */
export async function revokeKey(
  { prisma, accounts }: Pick<Desk, 'prisma' | 'accounts'>,
  ownerId: string,
  id: string,
): Promise<ApiKey> {
  await prisma.apiKey.updateMany({
    where: { id, ownerId, revokedAt: null },
    data: { revokedAt: new Date() },
  });
  const key = await prisma.apiKey.findFirst({ where: { id, ownerId } });
  if (!key) throw new NotFoundError('You have no API key with that id.');
  accounts.changed(ownerId);
  return key;
}
