import { instantFrom, toColumn } from '../../db/columns.ts';
import type { Transaction } from '../../db/database.ts';
import { presumedInstrument } from '../../domain/market/symbol-terms.ts';
import { planSchedule, type SchedulePlan } from '../../domain/scans/turns.ts';
import type { Instant } from '../../domain/time/instant.ts';
import { scanScheduleOf } from '../../settings/scan-schedule.ts';
import type { Desk } from '../desk.ts';
import type { FollowerNeeds } from './followers.ts';
import { storeScan, symbolsToScan, withRunningScan, type ScanStartNeeds } from './start-scan.ts';

type PlanNeeds = FollowerNeeds & Pick<Desk, 'settings'>;

/** A practice has turns of its own, though it passes through the same hours again. */
const timelineOf = ({ practice }: Pick<Desk, 'practice'>) => `${practice?.id ?? 'now'} `;

async function lastScheduledAt(prisma: Transaction, timeline: string): Promise<Instant | null> {
  const last = await prisma.scan.findFirst({
    where: { slot: { startsWith: timeline } },
    orderBy: { id: 'desc' },
    select: { asOf: true },
  });
  return instantFrom(last?.asOf ?? null);
}

/** Null while the schedule is off. */
async function readPlan(
  desk: PlanNeeds,
  now: Instant,
): Promise<(SchedulePlan & { since: Instant | null }) | null> {
  const { prisma } = desk;
  const { scheduled, intervalMinutes } = scanScheduleOf(desk.settings);
  if (!scheduled) return null;
  const symbols = await symbolsToScan(desk);
  const rows = await prisma.instrument.findMany({ where: { symbol: { in: symbols } } });
  const known = new Map(rows.map((row) => [row.symbol, row]));
  const instruments = symbols.map((symbol) => known.get(symbol) ?? presumedInstrument(symbol));
  const since = await lastScheduledAt(prisma, timelineOf(desk));
  return { ...planSchedule(instruments, { since, now, intervalMinutes }), since };
}

/** In market time. Null while the schedule is off, or has nothing to scan. */
export async function nextScanAt(desk: PlanNeeds): Promise<Instant | null> {
  const now = desk.clock.now();
  const plan = await readPlan(desk, now);
  return plan?.due ? now : (plan?.next ?? null);
}

/** Starts the scan that is due, if any. A turn waits while another scan runs. Each process may. */
export async function takeScanTurn(desk: ScanStartNeeds & PlanNeeds): Promise<void> {
  const now = desk.clock.now();
  const plan = await readPlan(desk, now);
  if (!plan?.due) return;
  const { symbols, turn } = plan.due;
  const timeline = timelineOf(desk);
  await withRunningScan(desk, async (transaction, running) => {
    if (running || (await lastScheduledAt(transaction, timeline)) !== plan.since) return;
    await storeScan(desk.queue, transaction, {
      startedById: null,
      slot: timeline + new Date(turn).toISOString(),
      asOf: toColumn(now),
      date: null,
      symbols,
      named: false,
    });
  });
}
