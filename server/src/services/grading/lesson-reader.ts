import type { LessonReader } from '../../agents/decisions/lessons.ts';
import { toColumn } from '../../db/columns.ts';
import type { Prisma } from '../../db/generated/prisma/client.ts';
import { findCalls, knownCalls } from '../../db/grading/call-rows.ts';
import { lessonFacts } from '../../domain/grading/lessons.ts';
import { isSimulated } from '../../domain/market/instrument.ts';
import type { Desk } from '../desk.ts';

/** Enough to choose from where many calls repeat a symbol or a day. */
const CANDIDATES = 30;

/** The demo market teaches nothing about the real one, and one practice nothing to another. */
export function lessonReader(
  { prisma, practice }: Pick<Desk, 'prisma' | 'practice'>,
  ownerId: string,
): LessonReader {
  return async (symbol, asOf) => {
    const latest = (where: Prisma.RecordedCallWhereInput) =>
      findCalls(
        prisma,
        {
          where: {
            ...knownCalls(asOf, practice?.id ?? null),
            ...where,
            ownerId,
            record: isSimulated(symbol) ? 'SIMULATED' : { not: 'SIMULATED' },
            grades: { some: { span: { not: 'HORIZON' }, knownAt: { lte: toColumn(asOf) } } },
          },
          orderBy: [{ asOf: 'desc' }, { id: 'desc' }],
          take: CANDIDATES,
        },
        asOf,
      );
    const [own, others] = [await latest({ symbol }), await latest({ symbol: { not: symbol } })];
    return lessonFacts(symbol, [...own, ...others], asOf);
  };
}
