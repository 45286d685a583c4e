import { coolOffAt, type CoolOff } from '../../domain/orders/cool-off.ts';
import type { OrderRequest } from '../../domain/orders/request.ts';
import { timeZoneOf } from '../users/preferences.ts';
import type { OrderDesk } from './order-desk.ts';

export interface CoolOffReading {
  inForce: CoolOff | null;
  /** The record is at least this new. */
  recordVersion: number;
}

/** Null for a sell, and for a trader with no such rule, whose record is then not read. */
export async function readCoolOff(
  { prisma, records, clock }: OrderDesk,
  ownerId: string,
  { side }: OrderRequest,
): Promise<CoolOffReading | null> {
  if (side === 'SELL') return null;
  const user = await prisma.user.findUniqueOrThrow({ where: { id: ownerId } });
  if (user.coolOffMinutes === null) return null;
  const { trades } = await records.read(ownerId);
  const rule = { minutes: user.coolOffMinutes, timeZone: timeZoneOf(user) };
  return { inForce: coolOffAt(trades, rule, clock.now()), recordVersion: user.recordVersion };
}
