import type { PrismaClient, User } from '../../db/generated/prisma/client.ts';
import { InvalidInputError } from '../../domain/failures/refusals.ts';
import { checkedTimeZone } from '../../domain/trades/checked-trade.ts';

/** A week. */
export const MAX_COOL_OFF_MINUTES = 10_080;

export function timeZoneOf({ timeZone }: Pick<User, 'timeZone'>): string {
  return timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** What is left out stays. */
export async function updatePreferences(
  prisma: PrismaClient,
  id: string,
  { timeZone, coolOffMinutes }: Partial<Pick<User, 'timeZone' | 'coolOffMinutes'>>,
): Promise<User> {
  if (typeof timeZone === 'string') checkedTimeZone(timeZone);
  if (
    typeof coolOffMinutes === 'number' &&
    (coolOffMinutes < 1 || coolOffMinutes > MAX_COOL_OFF_MINUTES)
  )
    throw new InvalidInputError(
      `A cool-off lasts 1 to ${MAX_COOL_OFF_MINUTES} minutes. Null turns it off.`,
    );
  return prisma.user.update({ where: { id }, data: { timeZone, coolOffMinutes } });
}
