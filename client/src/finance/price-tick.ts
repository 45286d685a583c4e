import { useTicks } from '../api/ticks.ts';

/** Live enough to trade by, and far inside a broker's 200 requests a minute. */
const TICK_MS = 10_000;

/** A revision for whatever shows a price. */
export const usePriceTick = () => useTicks(TICK_MS);

/** Each read of an account asks the broker, so this stays far below Alpaca's limit. */
const ACCOUNT_TICK_MS = 30_000;

/** A revision for whatever shows an account's value. */
export const useAccountTick = () => useTicks(ACCOUNT_TICK_MS);
