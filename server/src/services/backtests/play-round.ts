import { setImmediate } from 'node:timers/promises';
import { BASELINE_ORDERS, BASELINES, type Strategy } from '../../domain/backtests/baselines.ts';
import { orderFor, backtestAccount } from '../../domain/backtests/desk-orders.ts';
import type { Account, MarketOrder } from '../../domain/backtests/fills.ts';
import { hindsightOn, type DecisionResult } from '../../domain/backtests/result.ts';
import type { Round } from '../../domain/backtests/schedule.ts';
import type { Tapes } from '../../domain/backtests/tape.ts';
import type { BacktestTerms } from '../../domain/backtests/terms.ts';
import { markOn, statementOn, tradeRound } from '../../domain/backtests/trade-round.ts';
import type { TradedRound } from '../../domain/backtests/trade-round.ts';
import { callBasis } from '../../domain/grading/call.ts';
import type { GradingPrices } from '../../domain/grading/grade-window.ts';
import { balancesOf } from '../../domain/ledger/ledger.ts';
import type { Day } from '../../domain/time/day.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { MarketData } from '../../ports/market-data.ts';
import { toJournal } from '../runs/journal.ts';
import { digestOf, type Decider } from './decide-round.ts';

/** What stays the same through a backtest. */
export interface Stage {
  terms: BacktestTerms;
  market: MarketData;
  tapes: Tapes;
  /** Empty where it has no prices. */
  benchmark: Tapes;
  closeOf(day: Day): Instant;
  gradingPricesOf(symbol: string): GradingPrices;
  decide: Decider;
}

export interface PlayedRound {
  day: Day;
  results: DecisionResult[];
  books: Map<Strategy, TradedRound>;
}

const UNFILLED = {
  NO_CASH: 'No cash was left for it.',
  NO_PRICE: 'No price came before the next decision day, or the end of the period.',
};

/** Decides at one day's close, and takes every account to the next decision day's. */
export async function playRound(
  stage: Stage,
  round: Round,
  accounts: ReadonlyMap<Strategy, Account>,
  signal: AbortSignal,
): Promise<PlayedRound> {
  const { terms, market, tapes } = stage;
  const { day, symbols } = round;
  const accountOf = (strategy: Strategy) => accounts.get(strategy) ?? balancesOf([]);
  const books = new Map<Strategy, TradedRound>();
  async function trade(strategy: Strategy, orders: MarketOrder[], own: Tapes) {
    await setImmediate();
    const traded = tradeRound(accountOf(strategy), orders, round, own, terms);
    if (day === terms.from) traded.marks.unshift(markOn(day, accountOf(strategy), own, []));
    books.set(strategy, traded);
    return traded;
  }

  const asOf = stage.closeOf(day);
  const statement = statementOn(day, accountOf('DESK'), tapes);
  const account = backtestAccount(statement, asOf);
  const attempts = await stage.decide({ terms, market, day, asOf, symbols, account }, signal);
  const offers = attempts.map((attempt) =>
    'failure' in attempt ? null : orderFor(attempt.deliberation.decision, statement, terms.limits),
  );
  const orders = offers.filter((offer) => offer !== null && typeof offer !== 'string');
  const { outcomes } = await trade('DESK', orders, tapes);
  for (const baseline of BASELINES) {
    const own = baseline === 'BENCHMARK' ? stage.benchmark : tapes;
    if (own.size > 0)
      await trade(baseline, BASELINE_ORDERS[baseline](day, accountOf(baseline), own), own);
  }

  const results = attempts.map((attempt, index): DecisionResult => {
    const subject = { symbol: attempt.symbol, date: day, asOf };
    if ('failure' in attempt) return { ...subject, made: null, failure: attempt.failure };
    const { decision, reports, facts } = attempt.deliberation;
    const [offer, outcome] = [offers[index], outcomes.get(attempt.symbol)];
    const lapse = typeof outcome === 'string' ? UNFILLED[outcome] : null;
    const byRules = terms.engine === 'RULES';
    const made = {
      decision,
      basis: callBasis(facts, reports, attempt.rules),
      ...hindsightOn(decision, terms.outlook, stage.gradingPricesOf(attempt.symbol)),
      unfilled: typeof offer === 'string' ? offer : lapse,
      partial: reports.some(({ status }) => status === 'FAILED'),
      digest: byRules ? digestOf(facts) : null,
      journal: byRules ? null : toJournal({ ok: true, result: attempt.deliberation }),
    };
    return { ...subject, made, failure: null };
  });
  return { day, results, books };
}
