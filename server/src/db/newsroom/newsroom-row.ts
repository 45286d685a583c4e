import { DEFAULT_NEWSROOM, type Newsroom } from '../../domain/newsroom/newsroom.ts';
import type { Transaction } from '../database.ts';

/** Of the one row. */
export const NEWSROOM_ID = 1;

export async function readNewsroom(prisma: Transaction): Promise<Newsroom> {
  const where = { id: NEWSROOM_ID };
  return (await prisma.newsroom.findUnique({ where, omit: { id: true } })) ?? DEFAULT_NEWSROOM;
}

export async function newsroomUserId(prisma: Transaction): Promise<string> {
  const where = { profile: 'NEWSROOM' } as const;
  return (await prisma.user.findUniqueOrThrow({ where, select: { id: true } })).id;
}
