import type { Clock } from '../../ports/clock.ts';

export const realClock: Clock = { now: () => Date.now() };
