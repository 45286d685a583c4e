import type { Money } from '../domain/money/money.ts';
import type { Day } from '../domain/time/day.ts';
import type { Instant } from '../domain/time/instant.ts';
import type { Prisma } from './generated/prisma/client.ts';

// Between Prisma's column values and the domain's. Each passes null through.

/** Prisma takes a `Date` for both kinds of column; a day is midnight UTC. */
export function toColumn(time: Day | Instant): Date;
export function toColumn(time: Day | Instant | null): Date | null;
export function toColumn(time: Day | Instant | null): Date | null {
  return time === null ? null : new Date(time);
}

export function dayFrom(column: Date): Day;
export function dayFrom(column: Date | null): Day | null;
export function dayFrom(column: Date | null): Day | null {
  return column && column.toISOString().slice(0, 10);
}

export function instantFrom(column: Date | null): Instant | null {
  return column && column.getTime();
}

export function decimalFrom(column: Prisma.Decimal | null): string | null {
  return column && column.toFixed();
}

export function moneyFrom(amount: Prisma.Decimal, currency: string): Money;
export function moneyFrom(amount: Prisma.Decimal | null, currency: string): Money | null;
export function moneyFrom(amount: Prisma.Decimal | null, currency: string): Money | null {
  return amount && { amount: amount.toFixed(), currency };
}
