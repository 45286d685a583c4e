import type { PageRequest } from '../ports/run-reader.ts';

/** Prisma's arguments for one page, newest first. Ids rise with time, so an id is a cursor. */
export function newestFirst<Where>(where: Where, { after, limit }: PageRequest) {
  const older = after === null ? {} : { id: { lt: after } };
  return { where: { ...where, ...older }, orderBy: { id: 'desc' as const }, take: limit };
}
