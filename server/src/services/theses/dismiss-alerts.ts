import { ownScopeOf } from '../../db/practice/own-scope.ts';
import { InvalidInputError } from '../../domain/failures/refusals.ts';
import type { Desk } from '../desk.ts';

export const MAX_DISMISSED_IDS = 100;

/** Null is all of them. Gives how many had not been dismissed before. */
export async function dismissAlerts(
  desk: Pick<Desk, 'prisma' | 'practice'>,
  ownerId: string,
  ids: string[] | null,
): Promise<number> {
  if (ids && ids.length > MAX_DISMISSED_IDS)
    throw new InvalidInputError(`Name at most ${MAX_DISMISSED_IDS} alerts, or none for all.`);
  const { count } = await desk.prisma.thesisAlert.updateMany({
    where: {
      ...(ids && { id: { in: ids } }),
      dismissed: false,
      watch: ownScopeOf(desk, ownerId),
    },
    data: { dismissed: true },
  });
  return count;
}
