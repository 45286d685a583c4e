import { rolesWith, type Scope } from '../../domain/access/scopes.ts';
import type { Prisma } from '../generated/prisma/client.ts';

/** The users for whom background work may go on doing what needs that scope. */
export const ableTo = (scope: Scope): Prisma.UserWhereInput => ({
  suspendedAt: null,
  role: { in: rolesWith(scope) },
});
