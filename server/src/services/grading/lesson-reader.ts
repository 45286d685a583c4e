import type { LessonReader } from '../../agents/decisions/lessons.ts';
import { readGradedCalls } from '../../db/grading/lesson-rows.ts';
import { ownScopeOf } from '../../db/practice/own-scope.ts';
import { lessonFacts } from '../../domain/grading/lessons.ts';
import { isSimulated } from '../../domain/market/instrument.ts';
import type { Desk } from '../desk.ts';

/** Enough to choose from where many calls repeat a symbol or a day. */
const CANDIDATES = 30;

/** The demo market teaches nothing about the real one, and one practice nothing to another. */
export function lessonReader(
  desk: Pick<Desk, 'prisma' | 'practice'>,
  ownerId: string,
): LessonReader {
  return async (symbol, asOf) => {
    const calls = await readGradedCalls(desk.prisma, {
      ...ownScopeOf(desk, ownerId),
      symbol,
      simulated: isSimulated(symbol),
      asOf,
      limit: CANDIDATES,
    });
    return lessonFacts(symbol, calls, asOf);
  };
}
