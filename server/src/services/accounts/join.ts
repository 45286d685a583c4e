import { underLock } from '../../db/locks.ts';
import { checkedEmail, checkedName } from '../../domain/accounts/checks.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';
import type { Desk } from '../desk.ts';
import { findLink, LINKS_LOCK } from './invitations.ts';
import { hashedPassword } from './passwords.ts';
import { listPeople, MAX_PEOPLE } from './people.ts';
import { startSession } from './sessions.ts';

interface Form {
  token: string;
  name: string;
  email: string;
  password: string;
}

/**
 * Uses up a link, and gives the cookies of a first session. An invitation makes a user. A set-up
 * link gives its email and password to the owner's row, which has all of their data.
 */
export async function join(
  parts: Pick<Desk, 'prisma' | 'accounts'>,
  form: Form,
): Promise<string[]> {
  // Before the password is hashed, so that a stranger cannot make the server do that work.
  await findLink(parts.prisma, form.token);
  const person = { name: checkedName(form.name), email: checkedEmail(form.email) };
  const password = await hashedPassword(form.password);

  const userId = await underLock(parts.prisma, LINKS_LOCK, async (transaction) => {
    const { id, role } = await findLink(transaction, form.token);
    if (await transaction.user.findUnique({ where: { email: person.email } }))
      throw new RefusedError('That email has an account already. Sign in, or use another.');
    if (role !== 'OWNER' && (await listPeople(transaction)).length >= MAX_PEOPLE)
      throw new RefusedError(`This server has ${MAX_PEOPLE} people, which is all that it takes.`);
    await transaction.invitation.deleteMany({ where: role === 'OWNER' ? { role } : { id } });
    const user = await (role === 'OWNER'
      ? transaction.user.update({ where: { profile: 'OWNER' }, data: person })
      : transaction.user.create({ data: { ...person, role } }));
    await transaction.credential.create({
      data: { userId: user.id, accountId: user.id, password },
    });
    return user.id;
  });
  parts.accounts.changed(userId);
  return (await startSession(parts, person.email, form.password)) ?? [];
}
