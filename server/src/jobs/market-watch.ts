import { SECOND_MS } from '../domain/time/instant.ts';
import type { Desk } from '../services/desk.ts';
import { repeat, type Job } from './repeat.ts';

const LOOK_EVERY_MS = 2 * SECOND_MS;

/** Fetches what has fallen due of traded symbols' prices. */
export function startMarketWatch({ tradedMarkets, logger }: Desk): Job {
  const complaint = 'Cannot look for traded symbols that are due';
  let marked = false;
  return repeat({ pauseMs: LOOK_EVERY_MS, logger, complaint }, async () => {
    if (!marked) await tradedMarkets.markUnsettledDue();
    marked = true;
    await tradedMarkets.startDue();
  });
}
