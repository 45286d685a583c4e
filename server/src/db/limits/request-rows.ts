import type { Instant } from '../../domain/time/instant.ts';
import type { Transaction } from '../database.ts';
import type { PrismaClient } from '../generated/prisma/client.ts';
import { takeLock } from '../locks.ts';

/** One request's count against one limit, which `endpoint` names. */
export interface RequestRow {
  id: string;
  endpoint: string;
  startedAt: Date;
  heldUntil: Date;
}

export interface Count {
  endpoint: string;
  count: number;
  freesAt: Instant;
}

/** Until the transaction ends, no other process counts or adds under this name. */
export async function lockEndpoint(transaction: Transaction, endpoint: string): Promise<void> {
  await takeLock(transaction, endpoint);
}

export async function countRequests(
  transaction: Transaction,
  endpoints: string[],
  now: Instant,
): Promise<Count[]> {
  const groups = await transaction.endpointRequest.groupBy({
    by: 'endpoint',
    where: { endpoint: { in: endpoints }, heldUntil: { gt: new Date(now) } },
    _count: true,
    _min: { heldUntil: true },
  });
  return groups.map(({ endpoint, _count, _min }) => ({
    endpoint,
    count: _count,
    freesAt: _min.heldUntil?.getTime() ?? now,
  }));
}

export async function addRequests(transaction: Transaction, rows: RequestRow[]): Promise<void> {
  await transaction.endpointRequest.createMany({ data: rows, skipDuplicates: true });
}

export async function renewRequests(prisma: PrismaClient, ids: string[], until: Instant) {
  await prisma.endpointRequest.updateMany({
    where: { id: { in: ids } },
    data: { heldUntil: new Date(until) },
  });
}

export async function deleteRequests(prisma: PrismaClient, ids: string[]): Promise<void> {
  await prisma.endpointRequest.deleteMany({ where: { id: { in: ids } } });
}

/** Resolves with whether any row is left. */
export async function sweepRequests(prisma: PrismaClient, now: Instant): Promise<boolean> {
  await prisma.endpointRequest.deleteMany({ where: { heldUntil: { lte: new Date(now) } } });
  return (await prisma.endpointRequest.findFirst({ select: { id: true } })) !== null;
}
