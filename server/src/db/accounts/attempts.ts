import type { Instant } from '../../domain/time/instant.ts';
import type { PrismaClient } from '../generated/prisma/client.ts';

interface Counted {
  count: number;
  resetsAt: Date;
}

/** One statement, so that guesses sent at once, or to several processes, are all counted. */
export async function countAttempt(
  prisma: PrismaClient,
  key: string,
  now: Instant,
  windowMs: number,
): Promise<Counted> {
  const [at, until] = [new Date(now), new Date(now + windowMs)];
  const [counted] = await prisma.$queryRaw<[Counted]>`
    INSERT INTO "PasswordAttempts" AS old ("key", "count", "resetsAt") VALUES (${key}, 1, ${until})
    ON CONFLICT ("key") DO UPDATE SET
      "count" = CASE WHEN old."resetsAt" > ${at} THEN old."count" + 1 ELSE 1 END,
      "resetsAt" = CASE WHEN old."resetsAt" > ${at} THEN old."resetsAt" ELSE ${until} END
    RETURNING "count", "resetsAt"`;
  return counted;
}
