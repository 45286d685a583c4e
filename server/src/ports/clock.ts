import type { Instant } from '../domain/time/instant.ts';

/** Market time, which `CANDOR_NOW` can move into the past. Queues and timeouts keep real time. */
export interface Clock {
  now(): Instant;
}
