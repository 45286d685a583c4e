import type { User } from '../../db/generated/prisma/client.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';

export function requireOwner(user: Pick<User, 'profile'>, toDo: string): void {
  if (user.profile !== 'OWNER') throw new RefusedError(`Only the owner's profile may ${toDo}.`);
}
