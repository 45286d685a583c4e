import { useTicks } from '../api/ticks.ts';

/** Live enough to trade by, and far inside a broker's 200 requests a minute. */
const TICK_MS = 10_000;

/** A revision for whatever shows a price. */
export const usePriceTick = () => useTicks(TICK_MS);
