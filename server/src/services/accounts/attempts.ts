import { countAttempt } from '../../db/accounts/attempts.ts';
import type { Transaction } from '../../db/database.ts';
import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import { IdentityError } from '../../domain/accounts/identity-error.ts';
import { MINUTE_MS, SECOND_MS } from '../../domain/time/instant.ts';
import { hashOf } from './tokens.ts';

/** From anywhere, so that no header and no number of addresses gives more guesses at one password. */
export const PER_EMAIL = { most: 10, windowMs: 15 * MINUTE_MS };
/** Short, since behind a proxy everyone has its address. It also bounds the work of hashing. */
export const PER_ADDRESS = { most: 30, windowMs: MINUTE_MS };

export class TooManyAttemptsError extends IdentityError {
  readonly retryAfterSeconds: number;

  constructor(waitMs: number) {
    const minutes = Math.ceil(waitMs / MINUTE_MS);
    const wait = minutes > 1 ? `${minutes} minutes` : 'a minute';
    super(`Too many wrong passwords. Try again in ${wait}.`, 'RATE_LIMITED');
    this.retryAfterSeconds = Math.ceil(waitMs / SECOND_MS);
  }
}

/** Hashed, since people do type a password into the wrong field. */
const emailKey = (email: string) => `email:${hashOf(email)}`;

export async function forgetAttempts(database: Transaction, email: string): Promise<void> {
  await database.passwordAttempts.deleteMany({ where: { key: emailKey(email) } });
}

/** Counts an attempt before it is made, and takes it back if it gives anything but null. */
export async function limited<Result>(
  prisma: PrismaClient,
  { email, address }: { email: string; address?: string },
  attempt: () => Promise<Result | null>,
): Promise<Result | null> {
  async function count(key: string, { most, windowMs }: typeof PER_EMAIL): Promise<void> {
    const now = Date.now();
    const counted = await countAttempt(prisma, key, now, windowMs);
    if (counted.count > most) throw new TooManyAttemptsError(counted.resetsAt.getTime() - now);
  }
  const key = `address:${address}`;
  if (address !== undefined) await count(key, PER_ADDRESS);
  await count(emailKey(email), PER_EMAIL);

  const result = await attempt();
  if (result === null) return null;
  await forgetAttempts(prisma, email);
  await prisma.passwordAttempts.updateMany({
    where: { key, count: { gt: 0 } },
    data: { count: { decrement: 1 } },
  });
  return result;
}
