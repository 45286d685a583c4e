import type { PrismaClient, User } from '../../db/generated/prisma/client.ts';
import { scopesOf, type Role } from '../../domain/access/scopes.ts';
import { checkedName } from '../../domain/accounts/checks.ts';
import { InvalidInputError, NotFoundError, RefusedError } from '../../domain/failures/refusals.ts';
import type { Desk } from '../desk.ts';
import { stopWork } from '../users/stop-work.ts';

type Parts = Pick<Desk, 'prisma' | 'accounts'>;

export const MAX_PEOPLE = 1000;

/** The owner, and then those who joined, oldest first. */
export function listPeople(prisma: Pick<PrismaClient, 'user'>): Promise<User[]> {
  return prisma.user.findMany({
    where: { OR: [{ profile: 'OWNER' }, { profile: null }] },
    orderBy: [{ profile: { sort: 'asc', nulls: 'last' } }, { id: 'asc' }],
    take: MAX_PEOPLE,
  });
}

/** One who joined by an invitation. */
export async function findMember(prisma: PrismaClient, id: string): Promise<User> {
  const user = await prisma.user.findUnique({ where: { id } });
  if (!user) throw new NotFoundError('No user has that id.');
  if (user.profile !== null)
    throw new RefusedError('The owner and the built-in profiles cannot be changed or removed.');
  return user;
}

/** What is left out stays. Work that the user could no longer start, or cancel, is cancelled. */
export async function updateMember(
  desk: Desk,
  id: string,
  { role, suspended }: { role?: Role | null; suspended?: boolean | null },
): Promise<User> {
  if (role === 'OWNER') throw new InvalidInputError('There is one owner. Choose another role.');
  const { prisma, accounts } = desk;
  const member = await findMember(prisma, id);
  const since = suspended ? (member.suspendedAt ?? new Date()) : null;
  const suspendedAt = typeof suspended === 'boolean' ? since : undefined;
  await prisma.user.updateMany({ where: { id }, data: { role: role ?? undefined, suspendedAt } });
  accounts.changed(id);
  if (suspended || (role && !scopesOf(role).includes('RESEARCH')))
    await stopWork(desk, id, 'Your access was changed.');
  return findMember(prisma, id);
}

export async function rename({ prisma, accounts }: Parts, user: User, name: string): Promise<User> {
  if (user.profile === 'DEMO') throw new RefusedError('The demo trader keeps their name.');
  const data = { name: checkedName(name) };
  const renamed = await prisma.user.update({ where: { id: user.id }, data });
  accounts.changed(user.id);
  return renamed;
}
