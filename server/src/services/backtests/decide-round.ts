import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { decideByRules, type Deliberation } from '../../agents/decisions/decide-by-rules.ts';
import type { BacktestTerms } from '../../domain/backtests/terms.ts';
import type { Fact } from '../../domain/facts/fact.ts';
import { ExpectedError } from '../../domain/failures/refusals.ts';
import type { CallBasis } from '../../domain/grading/call.ts';
import { ZERO } from '../../domain/money/exact.ts';
import type { OwnAccount } from '../../domain/risk/portfolio.ts';
import type { Day } from '../../domain/time/day.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { MarketData } from '../../ports/market-data.ts';
import { gaugesAt } from './past-market.ts';

/** One decision day, which is to a backtest what a run is to the desk. */
export interface Sitting {
  terms: BacktestTerms;
  market: MarketData;
  day: Day;
  asOf: Instant;
  symbols: string[];
  account: OwnAccount;
}

type Attempt = { symbol: string } & (
  { failure: string } | { deliberation: Deliberation; rules: CallBasis['rules'] }
);

/** Gives an attempt for each symbol, in their order. Throws when the backtest cannot go on. */
export type Decider = (sitting: Sitting, signal: AbortSignal) => Promise<Attempt[]>;

/** A later dividend rescales adjusted closes, which shows in the rounding of their last digits. */
const DIGEST_DIGITS = 5;

export function digestOf(facts: readonly Fact[]): string {
  const told = facts.map(
    ({ key, value, text }) => key + (value?.toPrecision(DIGEST_DIGITS) ?? text),
  );
  return createHash('sha256').update(told.join('\n')).digest('base64url').slice(0, 16);
}

export const decideRoundByRules: Decider = async (sitting, signal) => {
  const { terms, market, asOf, symbols, account } = sitting;
  const gauges = gaugesAt(market, symbols, asOf);
  const portfolio = { kind: 'OWN', account } as const;
  const attempts: Attempt[] = [];
  let bought = ZERO;
  for (const symbol of symbols) {
    await setImmediate(null, { signal });
    try {
      const needs = { market, gauges, portfolio, earlierBuys: bought.toNumber() };
      const deliberation = await decideByRules(symbol, { ...terms, asOf }, needs, {
        debate: false,
      });
      const { managerAction, confidence, finalAction, finalSize } = deliberation.decision;
      if (finalAction === 'BUY') bought = bought.plus(finalSize ?? 0);
      attempts.push({ symbol, deliberation, rules: { action: managerAction, confidence } });
    } catch (error) {
      if (!(error instanceof ExpectedError)) throw error;
      attempts.push({ symbol, failure: error.message });
    }
  }
  return attempts;
};
