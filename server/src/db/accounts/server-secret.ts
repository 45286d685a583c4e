import { randomBytes } from 'node:crypto';
import type { PrismaClient } from '../generated/prisma/client.ts';

/** The same in every process on this database, whichever asks first. */
export async function serverSecret(prisma: PrismaClient, name: string): Promise<string> {
  const data = { name, value: randomBytes(32).toString('base64url') };
  await prisma.serverSecret.createMany({ data, skipDuplicates: true });
  return (await prisma.serverSecret.findUniqueOrThrow({ where: { name } })).value;
}
