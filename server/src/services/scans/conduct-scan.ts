import { setTimeout as sleep } from 'node:timers/promises';
import type { Scan } from '../../db/generated/prisma/client.ts';
import { ACTIVE } from '../../db/runs/active.ts';
import { biggestFirst } from '../../domain/moves/story.ts';
import type { Desk } from '../desk.ts';
import { claimDrafts } from './claim-drafts.ts';
import { coachFollower, explainFinding, type ExplainNeeds } from './explain-findings.ts';
import { readFollowers, type FollowerNeeds } from './followers.ts';
import { listingFailure, measureSymbols } from './measure-symbols.ts';
import { endScan, updateScan } from './scan-status.ts';

export type ScanNeeds = ExplainNeeds & FollowerNeeds & Pick<Desk, 'logger'>;

/** Each report is an event that every open screen follows. */
const REPORT_EVERY_MS = 500;
const LOOK_EVERY_MS = 100;

/** It was cancelled meanwhile. */
class ScanEnded extends Error {}

interface Attempt {
  needs: ScanNeeds;
  scan: Scan;
  signal: AbortSignal;
  /** Stores and announces progress, unless it did so a moment ago. Throws when the work must stop. */
  report(change?: { scanned: number }): Promise<void>;
}

function attemptAt(needs: ScanNeeds, scan: Scan, signal: AbortSignal): Attempt {
  let reportedAt = performance.now();
  return {
    needs,
    scan,
    signal,
    async report(change) {
      signal.throwIfAborted();
      const endsMeasuring = change?.scanned === scan.symbols.length;
      if (!endsMeasuring && performance.now() - reportedAt < REPORT_EVERY_MS) return;
      reportedAt = performance.now();
      if (!(await updateScan(needs.prisma, scan.id, { status: 'RUNNING', ...change })))
        throw new ScanEnded();
    },
  };
}

async function readFindings({ needs, scan }: Attempt) {
  const moves = await needs.prisma.move.findMany({
    where: { isAnomaly: true, findings: { some: { scanId: scan.id } } },
    include: { instrument: true, movers: { select: { id: true }, take: 1 } },
  });
  return biggestFirst(moves, (move) => move);
}

async function runsEnded(attempt: Attempt): Promise<void> {
  const { needs, scan, signal } = attempt;
  for (let before = 0; ;) {
    const pending = await needs.prisma.run.count({ where: { scanId: scan.id, ...ACTIVE } });
    if (pending === 0) return;
    if (pending !== before) await attempt.report();
    before = pending;
    await sleep(LOOK_EVERY_MS, null, { signal });
  }
}

/** A story has the first claim on drafts, and is explained last: by then its movers are known. */
async function explain(attempt: Attempt): Promise<void> {
  const { needs, scan } = attempt;
  const moves = await readFindings(attempt);
  const leads = moves.filter(({ movers }) => movers.length > 0);
  for (const { id } of leads) await claimDrafts(needs, id);
  for (const group of [moves.filter((move) => !leads.includes(move)), leads]) {
    for (const move of group) {
      await listingFailure(needs, { scanId: scan.id, symbol: move.symbol }, () =>
        explainFinding(needs, scan.id, move),
      );
      await attempt.report();
    }
    await runsEnded(attempt);
  }
}

async function coach(attempt: Attempt): Promise<void> {
  const { needs, scan } = attempt;
  const moves = (await readFindings(attempt)).filter(({ explanation }) => explanation !== null);
  if (moves.length === 0) return;
  const followers = await readFollowers(needs);
  for (const move of moves) {
    for (const id of followers.get(move.symbol) ?? [])
      await coachFollower(needs, scan.id, move, id);
    await attempt.report();
  }
  await runsEnded(attempt);
}

async function finish({ needs: { prisma }, scan }: Attempt): Promise<void> {
  const scanId = scan.id;
  const failed = await prisma.scanFailure.count({
    where: { scanId, symbol: { in: scan.symbols } },
  });
  const ofRuns = await prisma.runFailure.findMany({
    where: { run: { scanId, purpose: 'NEWSROOM' } },
    select: { message: true, run: { select: { symbols: true } } },
  });
  await prisma.scanFailure.createMany({
    data: ofRuns.flatMap(({ message, run }) =>
      run.symbols.map((symbol) => ({ scanId, symbol, message })),
    ),
    skipDuplicates: true,
  });
  await endScan(prisma, scanId, failed < scan.symbols.length ? 'COMPLETED' : 'FAILED');
}

/**
 * Takes a scan from wherever it stands to its end: each part may be done twice, and changes nothing
 * the second time. Rejects if it should be tried again.
 */
export async function conductScan(
  needs: ScanNeeds,
  id: string,
  signal: AbortSignal,
): Promise<void> {
  const { prisma } = needs;
  signal.throwIfAborted();
  if (!(await updateScan(prisma, id, { status: 'RUNNING' }))) return;
  const scan = await prisma.scan.findUniqueOrThrow({ where: { id } });
  const attempt = attemptAt(needs, scan, signal);
  try {
    for await (const scanned of measureSymbols(needs, scan)) await attempt.report({ scanned });
    await explain(attempt);
    await coach(attempt);
    await finish(attempt);
  } catch (error) {
    if (!(error instanceof ScanEnded)) throw error;
  }
}
