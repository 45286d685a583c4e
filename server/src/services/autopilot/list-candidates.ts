import { toColumn } from '../../db/columns.ts';
import type { Transaction } from '../../db/database.ts';
import type { Autopilot, Prisma } from '../../db/generated/prisma/client.ts';
import { pickCandidates, type Ranked } from '../../domain/autopilot/candidates.ts';
import { ExpectedError } from '../../domain/failures/refusals.ts';
import { HOUR_MS } from '../../domain/time/instant.ts';
import { untilAborted } from '../../ports/deadline.ts';
import { storeRun, type RunTerms } from '../runs/start-run.ts';
import { SessionOver, type Attempt } from './attempt.ts';
import type { Account } from './inspect-account.ts';
import { readAutopilot } from './read-autopilot.ts';

type Entry = Omit<Prisma.AutopilotCandidateCreateManyInput, 'sessionId' | 'position'>;

async function append(transaction: Transaction, sessionId: string, entries: Entry[]) {
  const listed = await transaction.autopilotCandidate.findMany({ where: { sessionId } });
  await transaction.autopilotCandidate.createMany({
    data: entries
      .filter(({ symbol }) => !listed.some((one) => one.symbol === symbol))
      .map((entry, index) => ({ ...entry, sessionId, position: listed.length + index })),
  });
}

/** All of them, before anything that can fail. */
export function listHeld(attempt: Attempt, { row, account }: Account): Promise<void> {
  return attempt.write(async (transaction, { id, equity }) => {
    const held = account.positions.map(({ symbol }) => symbol).toSorted();
    await append(
      transaction,
      id,
      held.map((symbol) => ({ symbol, origin: 'HELD' })),
    );
    await transaction.autopilotSession.update({
      where: { id },
      data: { accountId: row.id, equity: equity ?? account.equity },
    });
  });
}

/** Null when discovery fails, which costs the session only its new names. */
async function readRanking(attempt: Attempt, autopilot: Autopilot): Promise<Ranked[] | null> {
  const { desk, session, signal } = attempt;
  if (autopilot.candidateCount === 0) return [];
  try {
    const { candidates, fallback } = await untilAborted(signal, () =>
      desk.discovery.ranking(session.simulated ? 'DEMO' : 'REAL', autopilot.outlook),
    );
    if (fallback) await attempt.noteError('Discovery failed, so its last ranking was used.');
    return candidates;
  } catch (error) {
    if (!(error instanceof ExpectedError)) throw error;
    await attempt.noteError(`Discovery failed. ${error.message}`);
    return null;
  }
}

/** The trader's own analyses count. Replays do not, nor a dry run by hand, which is a preview. */
async function readCooling({ desk, session }: Attempt, hours: number): Promise<Set<string>> {
  const now = desk.clock.now();
  const decisions = await desk.prisma.decision.findMany({
    where: {
      ownerId: session.ownerId,
      asOf: { gt: toColumn(now - hours * HOUR_MS), lte: toColumn(now) },
      run: {
        replay: false,
        practice: desk.practice !== null,
        practiceId: desk.practice?.id ?? null,
        autopilotSession: { isNot: { dryRun: true, turn: null } },
      },
    },
    select: { symbol: true },
  });
  return new Set(decisions.map(({ symbol }) => symbol));
}

/** Stores the list and its one run together. */
export async function startSessionRun(attempt: Attempt): Promise<void> {
  const { desk } = attempt;
  const { id: sessionId, ownerId } = await attempt.update({ stage: 'DISCOVERING' });
  const autopilot = await readAutopilot(desk, desk.prisma, ownerId);
  const { depth, outlook, cooldownHours, candidateCount: count } = autopilot;
  const ranking = await readRanking(attempt, autopilot);
  const cooling = await readCooling(attempt, cooldownHours);

  await attempt.write(async (transaction) => {
    const listed = await transaction.autopilotCandidate.findMany({
      where: { sessionId },
      orderBy: { position: 'asc' },
    });
    const held = new Set(listed.map(({ symbol }) => symbol));
    const { picked, heldOut } = pickCandidates(ranking ?? [], { held, cooling, count });
    const symbols = [...held, ...picked.map(({ symbol }) => symbol)];
    if (symbols.length === 0) {
      throw new SessionOver(
        ranking
          ? { status: 'SKIPPED', reason: 'Nothing is held, and there is no new name to analyze.' }
          : { status: 'FAILED', reason: 'Discovery failed, and nothing is held.' },
      );
    }
    const message = `It was analyzed in the last ${cooldownHours} h.`;
    await append(transaction, sessionId, [
      ...picked,
      ...heldOut.map((one): Entry => ({
        ...one,
        origin: 'DISCOVERED',
        outcome: 'SKIPPED',
        skip: 'COOLDOWN',
        message,
      })),
    ]);
    const terms: RunTerms = {
      request: { kind: 'ANALYZE', depth, outlook },
      symbols,
      asOf: desk.clock.now(),
      replay: false,
      practice: desk.practice !== null,
      fresh: false,
      retryOfId: null,
    };
    const run = await storeRun(desk, transaction, ownerId, terms, { purpose: 'AUTOPILOT' });
    await transaction.autopilotSession.update({
      where: { id: sessionId },
      data: { runId: run.id, stage: 'ANALYZING' },
    });
  });
}
