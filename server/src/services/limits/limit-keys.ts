import { createHash } from 'node:crypto';
import type { LessonKind } from '../../domain/limits/lessons.ts';
import { allowanceOf } from '../../domain/limits/sharing.ts';
import type { ModelEndpoint } from '../../ports/language-model.ts';

/** The names under which an endpoint's counts and lessons are stored. They give away no key. */
export type LimitKeys = Record<LessonKind, string>;

const digest = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 32);

export function limitKeysOf(endpoint: ModelEndpoint): LimitKeys {
  const allowance = digest(allowanceOf(endpoint, 'perMinute'));
  return {
    concurrency: `concurrency:${digest(allowanceOf(endpoint, 'concurrency'))}`,
    perMinute: `perMinute:${allowance}`,
    perDay: `perDay:${allowance}`,
    pause: `pause:${allowance}`,
  };
}
