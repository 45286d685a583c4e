import type { RunPart, RunParts, RunReader } from '../../ports/run-reader.ts';
import { CALL_TEXTS, callFrom } from '../cost/call-rows.ts';
import { instantFrom } from '../columns.ts';
import type { PrismaClient } from '../generated/prisma/client.ts';
import { DECISION_PARTS, decisionFrom, reportFrom, runFrom } from './run-rows.ts';

type PartReaders = {
  [Name in keyof RunParts]: (
    prisma: PrismaClient,
    where: { runId: { in: string[] } },
  ) => Promise<RunPart<Name>[]>;
};

const PART_READERS: PartReaders = {
  async steps(prisma, where) {
    const rows = await prisma.runStep.findMany({ where, omit: { journal: true } });
    return rows.map((row) => ({
      ...row,
      startedAt: row.startedAt.getTime(),
      finishedAt: instantFrom(row.finishedAt),
    }));
  },
  failures: (prisma, where) => prisma.runFailure.findMany({ where, orderBy: { id: 'asc' } }),
  calls: async (prisma, where) =>
    (await prisma.modelCall.findMany({ where, omit: CALL_TEXTS })).flatMap(callFrom),
  transcripts: async (prisma, where) =>
    (await prisma.modelCall.findMany({ where, orderBy: { id: 'asc' } })).flatMap(callFrom),
  async retries(prisma, { runId }) {
    const retries = await prisma.run.findMany({
      where: { retryOfId: runId },
      select: { id: true, retryOfId: true },
    });
    return retries.flatMap(({ id, retryOfId }) =>
      retryOfId === null ? [] : [{ runId: retryOfId, retryId: id }],
    );
  },
  async facts(prisma, where) {
    const rows = await prisma.fact.findMany({
      where,
      orderBy: [{ symbol: 'asc' }, { rank: 'asc' }],
    });
    return rows.map((row) => ({
      ...row,
      value: row.value?.toNumber() ?? null,
      asOf: row.asOf.getTime(),
    }));
  },
  reports: async (prisma, where) => (await prisma.agentReport.findMany({ where })).map(reportFrom),
  decisions: async (prisma, where) =>
    (await prisma.decision.findMany({ where, include: DECISION_PARTS })).map(decisionFrom),
  coachings: (prisma, where) => prisma.coaching.findMany({ where }),
  drafts: (prisma, where) => prisma.runDraft.findMany({ where, orderBy: { rank: 'asc' } }),
};

export function createRunReader(prisma: PrismaClient, ownerId: string): RunReader {
  return {
    async runs(ids) {
      const readable = [{ ownerId }, { purpose: 'NEWSROOM' as const }];
      const rows = await prisma.run.findMany({ where: { OR: readable, id: { in: [...ids] } } });
      return rows.map(runFrom);
    },
    async decisions(ids) {
      const where = { ownerId, id: { in: [...ids] } };
      return (await prisma.decision.findMany({ where, include: DECISION_PARTS })).map(decisionFrom);
    },
    parts: (name, runIds) => PART_READERS[name](prisma, { runId: { in: [...runIds] } }),
  };
}
