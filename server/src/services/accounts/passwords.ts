import type { User } from '../../db/generated/prisma/client.ts';
import { checkedEmail, checkedPassword } from '../../domain/accounts/checks.ts';
import { InvalidInputError, NotFoundError, RefusedError } from '../../domain/failures/refusals.ts';
import type { Desk } from '../desk.ts';
import type { Caller } from '../users/caller.ts';
import { forgetAttempts, limited, TooManyAttemptsError } from './attempts.ts';

type Parts = Pick<Desk, 'prisma' | 'accounts'>;

export async function hashedPassword(password: string): Promise<string> {
  checkedPassword(password);
  return (await import('better-auth/crypto')).hashPassword(password);
}

/** Throws unless it is the user's. Wrong ones count as they do at sign-in. Gives the stored hash. */
async function confirmPassword(
  { prisma }: Pick<Desk, 'prisma'>,
  userId: string,
  password: string,
): Promise<string> {
  const stored = await prisma.credential.findUnique({ where: { userId }, include: { user: true } });
  if (!stored?.user.email) throw new RefusedError('This profile has no password.');
  const { verifyPassword } = await import('better-auth/crypto');
  const hash = await limited(prisma, { email: stored.user.email }, async () =>
    (await verifyPassword({ hash: stored.password, password })) ? stored.password : null,
  ).catch((error: unknown) => {
    throw error instanceof TooManyAttemptsError ? new RefusedError(error.message) : error;
  });
  if (hash === null) throw new InvalidInputError('The current password is wrong.');
  return hash;
}

/** Ends every session of theirs but the one that asks. */
export async function changePassword(
  parts: Parts,
  { viewer, credential }: Caller,
  { currentPassword, newPassword }: { currentPassword: string; newPassword: string },
): Promise<User> {
  const userId = viewer.id;
  checkedPassword(newPassword);
  const current = await confirmPassword(parts, userId, currentPassword);
  const password = await hashedPassword(newPassword);
  await parts.prisma.$transaction(async (transaction) => {
    const { count } = await transaction.credential.updateMany({
      where: { userId, password: current },
      data: { password, updatedAt: new Date() },
    });
    if (count === 0) throw new RefusedError('The password has just been changed elsewhere.');
    await transaction.signInSession.deleteMany({ where: { userId, id: { not: credential?.id } } });
  });
  parts.accounts.changed(userId);
  return viewer;
}

/** For the operator. It ends all of the user's sessions, and lets them try again at once. */
export async function resetPassword(
  { prisma, accounts }: Parts,
  given: { email: string; password: string },
): Promise<void> {
  const email = checkedEmail(given.email);
  const password = await hashedPassword(given.password);
  const userId = await prisma.$transaction(async (transaction) => {
    const user = await transaction.user.findUnique({ where: { email } });
    if (!user) throw new NotFoundError(`No user has the email ${email}. See "candor user list".`);
    await transaction.credential.update({
      where: { userId: user.id },
      data: { password, updatedAt: new Date() },
    });
    await transaction.signInSession.deleteMany({ where: { userId: user.id } });
    await forgetAttempts(transaction, email);
    return user.id;
  });
  accounts.changed(userId);
}
