import type { User } from '../../db/generated/prisma/client.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';

export const isOwner = ({ profile }: Pick<User, 'profile'>) => profile === 'OWNER';

export function requireOwner(user: Pick<User, 'profile'>, toDo: string): void {
  if (!isOwner(user)) throw new RefusedError(`Only the owner's profile may ${toDo}.`);
}
