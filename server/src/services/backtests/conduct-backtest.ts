import { termsFrom } from '../../db/backtests/backtest-rows.ts';
import { readEntries } from '../../db/backtests/ledger-rows.ts';
import { dayFrom } from '../../db/columns.ts';
import type { Backtest } from '../../db/generated/prisma/client.ts';
import { ACTIVE } from '../../db/runs/active.ts';
import { STRATEGIES, type Strategy } from '../../domain/backtests/baselines.ts';
import type { Account } from '../../domain/backtests/fills.ts';
import { decisionCountOf, roundsOf } from '../../domain/backtests/schedule.ts';
import type { Tape } from '../../domain/backtests/tape.ts';
import { ExpectedError, RefusedError } from '../../domain/failures/refusals.ts';
import { gradingPrices } from '../../domain/grading/grade-window.ts';
import { balancesOf } from '../../domain/ledger/ledger.ts';
import { benchmarkOf } from '../../domain/market/benchmarks.ts';
import { sessionOf } from '../../domain/market/sessions.ts';
import { remembered } from '../../domain/work/remembered.ts';
import type { Desk } from '../desk.ts';
import { endBacktest, updateBacktest } from './backtest-status.ts';
import { decideRoundByRules } from './decide-round.ts';
import { modelDecider } from './model-round.ts';
import { pastMarket, readBenchmark, readTapes } from './past-market.ts';
import { playRound, type PlayedRound, type Stage } from './play-round.ts';
import { saveRounds } from './save-rounds.ts';

type Needs = Pick<Desk, 'prisma' | 'market' | 'models' | 'logger'>;

/** Under RULES, about half a second's work: little to lose, and a write that holds nobody up. */
const DECISIONS_PER_SAVE = 200;
const ROUNDS_PER_SAVE = 40;

async function stageOf(needs: Needs, backtest: Backtest): Promise<Stage> {
  const terms = termsFrom(backtest);
  const market = pastMarket(needs.market, terms);
  const tapes = await readTapes(market, terms.symbols, terms);
  const benchmark = await readBenchmark(market, terms.benchmark, terms);
  const tapeOf = (symbol = '') => {
    const tape = tapes.get(symbol);
    if (!tape) throw new RefusedError(`The source no longer lists ${symbol} under that symbol.`);
    return tape;
  };
  const pricesOf = remembered(({ history }: Tape) => {
    const against = benchmarkOf(history.instrument) === null ? null : benchmark;
    return gradingPrices(history, against?.history ?? null, backtest.endsAt.getTime());
  });
  return {
    terms,
    market,
    tapes,
    benchmark: new Map(benchmark ? [[terms.benchmark, benchmark]] : []),
    closeOf: (day) => sessionOf(tapeOf(terms.symbols[0]).history.instrument, day).closesAt,
    gradingPricesOf: (symbol) => pricesOf(tapeOf(symbol)),
    decide: terms.engine === 'RULES' ? decideRoundByRules : modelDecider(needs, backtest),
  };
}

/** Null if it was cancelled, or another worker has taken it over. */
async function playOn(
  needs: Needs,
  start: Backtest,
  signal: AbortSignal,
): Promise<Backtest | null> {
  const { prisma } = needs;
  const stage = await stageOf(needs, start);
  const reached = dayFrom(start.reached) ?? '';
  const rounds = roundsOf([...stage.tapes.values()], start.step).filter(({ day }) => day > reached);
  if (start.doneCount + decisionCountOf(rounds) !== start.plannedCount)
    throw new RefusedError(
      "The period's trading days are not those that the backtest began with: its prices have changed, or market time stands before its end.",
    );
  const accounts = new Map<Strategy, Account>();
  for (const strategy of STRATEGIES)
    accounts.set(
      strategy,
      balancesOf(await readEntries(prisma, { backtestId: start.id, strategy })),
    );

  let stored: Backtest | null = start;
  const unsaved: PlayedRound[] = [];
  for (const round of rounds) {
    const played = await playRound(stage, round, accounts, signal);
    for (const [strategy, { account }] of played.books) accounts.set(strategy, account);
    unsaved.push(played);
    const due =
      start.engine === 'MODEL' ||
      round === rounds.at(-1) ||
      unsaved.length >= ROUNDS_PER_SAVE ||
      unsaved.flatMap(({ results }) => results).length >= DECISIONS_PER_SAVE;
    if (due) stored = await saveRounds(prisma, stored, unsaved.splice(0));
    if (!stored) break;
  }
  return stored;
}

/** Takes a backtest from its last stored day to its end. Rejects if it should be tried again. */
export async function conductBacktest(
  needs: Needs,
  id: string,
  signal: AbortSignal,
): Promise<void> {
  const { prisma } = needs;
  const start = await prisma.$transaction((transaction) =>
    updateBacktest(transaction, { id, ...ACTIVE }, { status: 'RUNNING' }),
  );
  try {
    const end = start && (await playOn(needs, start, signal));
    if (!end) return;
    if (end.failedCount === end.doneCount) {
      const last = await prisma.backtestDecision.findFirst({
        where: { backtestId: id, number: end.doneCount },
      });
      throw new RefusedError(`Every decision failed. ${last?.failure}`);
    }
    await endBacktest(needs, id, { status: 'COMPLETED' });
  } catch (error) {
    if (signal.aborted || !(error instanceof ExpectedError)) throw error;
    await endBacktest(needs, id, { status: 'FAILED', failure: error.message });
  }
}
