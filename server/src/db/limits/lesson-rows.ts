import { LESSON_LIFETIME_MS, type Lesson } from '../../domain/limits/lessons.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { PrismaClient } from '../generated/prisma/client.ts';

/** A row holds one lesson, so that each expires by itself. */
export async function readLessons(prisma: PrismaClient): Promise<[string, Lesson][]> {
  const rows = await prisma.endpointLesson.findMany();
  return rows.map((row) => [
    row.endpoint,
    {
      limit: row.limit,
      pausedUntil: row.pausedUntil?.getTime() ?? null,
      learnedAt: row.learnedAt.getTime(),
    },
  ]);
}

/** Of two processes' lessons, the later stays. */
export async function saveLesson(
  prisma: PrismaClient,
  endpoint: string,
  { limit, pausedUntil, learnedAt }: Lesson,
): Promise<void> {
  await prisma.$executeRaw`
    INSERT INTO "EndpointLesson" AS old (endpoint, "limit", "pausedUntil", "learnedAt")
    VALUES (${endpoint}, ${limit},
      ${pausedUntil === null ? null : new Date(pausedUntil)}, ${new Date(learnedAt)})
    ON CONFLICT (endpoint) DO UPDATE SET
      "limit" = EXCLUDED."limit",
      "pausedUntil" = GREATEST(old."pausedUntil", EXCLUDED."pausedUntil"), "learnedAt" = EXCLUDED."learnedAt"
    WHERE old."learnedAt" <= EXCLUDED."learnedAt"`;
}

/** No pause outlasts its lesson. Resolves with whether any row is left. */
export async function sweepLessons(prisma: PrismaClient, now: Instant): Promise<boolean> {
  const expired = { learnedAt: { lte: new Date(now - LESSON_LIFETIME_MS) } };
  await prisma.endpointLesson.deleteMany({ where: expired });
  return (await prisma.endpointLesson.count()) > 0;
}
