import { longestPeriodMs, PERIOD_MS } from '../../domain/sources/quota.ts';
import type { SourceLedger } from '../../ports/source-ledger.ts';
import type { PrismaClient } from '../generated/prisma/client.ts';
import { underLock } from '../locks.ts';

export function createSourceLedger(prisma: PrismaClient): SourceLedger {
  return {
    take: (account, quotas, now) =>
      underLock(prisma, `source quota ${account}`, async ({ sourceRequest }) => {
        // Longest first, so that nobody waits out a second to find the day spent.
        for (const quota of quotas.toReversed()) {
          const periodMs = PERIOD_MS[quota.period];
          const filling = await sourceRequest.findFirst({
            where: { account, at: { gt: new Date(now - periodMs) } },
            select: { at: true },
            orderBy: { at: 'desc' },
            skip: quota.limit - 1,
          });
          if (filling) return { ...quota, resetsAt: filling.at.getTime() + periodMs };
        }
        const lapsed = new Date(now - longestPeriodMs(quotas));
        await sourceRequest.deleteMany({ where: { account, at: { lte: lapsed } } });
        await sourceRequest.createMany({ data: { account, at: new Date(now) } });
        return null;
      }),
    async spent(accounts) {
      const rows = await prisma.sourceRequest.findMany({
        where: { account: { in: accounts } },
        select: { account: true, at: true },
        orderBy: { at: 'asc' },
      });
      return rows.map(({ account, at }) => ({ account, at: at.getTime() }));
    },
    async health(accounts) {
      const rows = await prisma.sourceHealth.findMany({ where: { account: { in: accounts } } });
      return rows.map(({ account, topic, outages, failureKind: kind, message, ...times }) => ({
        account,
        topic,
        outages,
        answeredAt: times.answeredAt?.getTime() ?? null,
        restsUntil: times.restsUntil?.getTime() ?? null,
        lastError:
          kind && message && times.failedAt
            ? { kind, message, at: times.failedAt.getTime() }
            : null,
      }));
    },
    async answered(account, topic, at) {
      const columns = { answeredAt: new Date(at), outages: 0 };
      await prisma.sourceHealth.upsert({
        where: { account_topic: { account, topic } },
        create: { account, topic, ...columns },
        update: columns,
        select: { topic: true },
      });
    },
    async failed(account, topic, { kind, message, at }) {
      const columns = { failureKind: kind, message, failedAt: new Date(at) };
      const increment = kind === 'OUTAGE' ? 1 : 0;
      const { outages } = await prisma.sourceHealth.upsert({
        where: { account_topic: { account, topic } },
        create: { account, topic, ...columns, outages: increment },
        update: { ...columns, outages: { increment } },
        select: { outages: true },
      });
      return outages;
    },
    async rest(account, topic, until) {
      const restsUntil = new Date(until);
      await prisma.sourceHealth.updateMany({
        where: { account, topic, OR: [{ restsUntil: null }, { restsUntil: { lt: restsUntil } }] },
        data: { restsUntil },
      });
    },
    async endRests(account) {
      await prisma.sourceHealth.updateMany({
        where: { account },
        data: { restsUntil: null, outages: 0 },
      });
    },
  };
}
