import { MINUTE_MS, type Instant } from '../time/instant.ts';
import { limitsBy, lowest, type LimitKind, type Limits } from './limits.ts';

/** Short, so that a wrong guess or a better plan costs little; learning again takes a few 429s. */
export const LESSON_LIFETIME_MS = 10 * MINUTE_MS;

/** `pause` is a wait that the endpoint asked for; a pause under `perDay` is a spent quota. */
export type LessonKind = LimitKind | 'pause';

export interface Lesson {
  limit: number | null;
  pausedUntil: Instant | null;
  learnedAt: Instant;
}

export type Lessons = Partial<Record<LessonKind, Lesson>>;

/** What holds for an endpoint at one moment. */
export interface Rules {
  limits: Limits;
  pausedUntil: Instant | null;
  spentUntil: Instant | null;
}

export function rulesAt(now: Instant, set: Limits, lessons: Lessons): Rules {
  const learned = (lesson?: Lesson) =>
    lesson && now < lesson.learnedAt + LESSON_LIFETIME_MS ? lesson.limit : null;
  const pause = (lesson?: Lesson) =>
    lesson?.pausedUntil && now < lesson.pausedUntil ? lesson.pausedUntil : null;
  return {
    limits: limitsBy((kind) => lowest([set[kind], learned(lessons[kind])])),
    pausedUntil: pause(lessons.pause),
    spentUntil: pause(lessons.perDay),
  };
}
