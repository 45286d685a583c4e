import type { Prisma } from '../../db/generated/prisma/client.ts';
import { findCalls } from '../../db/grading/call-rows.ts';
import type { Context } from '../context.ts';
import { itemLoader } from '../loaders.ts';

function ownCalls({ desk, viewer }: Context, where: Prisma.RecordedCallWhereInput) {
  return findCalls(desk.prisma, { where: { ...where, ownerId: viewer.id } }, desk.clock.now());
}

export const loadCallOf = itemLoader(
  (context, ids) => ownCalls(context, { decisionId: { in: ids } }),
  (call) => call.decisionId,
);

export const loadCall = itemLoader(
  (context, ids) => ownCalls(context, { id: { in: ids } }),
  (call) => call.id,
);
