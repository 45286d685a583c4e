import { InvalidInputError } from '../../domain/failures/refusals.ts';
import type { Desk } from '../desk.ts';
import { watchScopeOf } from './read-theses.ts';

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
      watch: watchScopeOf(desk, ownerId),
    },
    data: { dismissed: true },
  });
  return count;
}
