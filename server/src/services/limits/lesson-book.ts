import { readLessons, saveLesson } from '../../db/limits/lesson-rows.ts';
import type { Notifications } from '../../db/notifications.ts';
import { rulesAt, type Lesson, type Lessons, type Rules } from '../../domain/limits/lessons.ts';
import { LIMIT_KINDS, type Limits } from '../../domain/limits/limits.ts';
import type { LimitKeys } from './limit-keys.ts';
import type { LimitStore } from './limit-store.ts';

const CHANNEL = 'candor_limit_lessons';
const LESSON_KINDS = [...LIMIT_KINDS, 'pause'] as const;

export interface LessonBook {
  rulesFor(keys: LimitKeys, set: Limits): Rules;
  /** Holds here at once, and in other processes when they hear of it. */
  learn(keys: LimitKeys, lessons: Lessons): void;
}

/** Every lesson, kept in memory so that asking costs no statement. */
export async function openLessonBook(
  store: LimitStore,
  notifications: Notifications,
  onChange: () => void,
): Promise<LessonBook> {
  const known = new Map<string, Lesson>();

  async function load(): Promise<void> {
    for (const [key, lesson] of (await store.run(readLessons)) ?? [])
      if (lesson.learnedAt > (known.get(key)?.learnedAt ?? 0)) known.set(key, lesson);
    onChange();
  }

  const reload = () => void load();
  await notifications.listen(CHANNEL, { onNotification: reload, onReconnect: reload });
  await load();

  return {
    rulesFor(keys, set) {
      const lessons: Lessons = {};
      for (const kind of LESSON_KINDS) lessons[kind] = known.get(keys[kind]);
      return rulesAt(Date.now(), set, lessons);
    },
    learn(keys, lessons) {
      for (const kind of LESSON_KINDS) {
        const taught = lessons[kind];
        if (!taught) continue;
        const key = keys[kind];
        // A burst teaches several lessons in one millisecond, and the last must win everywhere.
        const learnedAt = Math.max(taught.learnedAt, (known.get(key)?.learnedAt ?? 0) + 1);
        const lesson = { ...taught, learnedAt };
        known.set(key, lesson);
        void store.write(async (prisma) => {
          if (known.get(key) !== lesson) return;
          await saveLesson(prisma, key, lesson);
          await notifications.notify(CHANNEL, ['']);
        });
      }
    },
  };
}
