import type { PrismaClient } from '../generated/prisma/client.ts';

/** True for one caller in each interval, among all processes, and by the database's clock. */
export async function takeChore(
  prisma: PrismaClient,
  name: string,
  everyMs: number,
): Promise<boolean> {
  const taken = await prisma.$executeRaw`
    INSERT INTO "Chore" AS last (name, "startedAt") VALUES (${name}, now())
    ON CONFLICT (name) DO UPDATE SET "startedAt" = now()
    WHERE abs(extract(epoch FROM now() - last."startedAt")) * 1000 >= ${everyMs}`;
  return taken > 0;
}
