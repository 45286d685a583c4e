import { decideByRules, type Deliberation } from '../../agents/decisions/decide-by-rules.ts';
import { termsFrom } from '../../db/backtests/backtest-rows.ts';
import { readEntries } from '../../db/backtests/ledger-rows.ts';
import { dayFrom } from '../../db/columns.ts';
import { backtestAccount } from '../../domain/backtests/desk-orders.ts';
import { statementOn } from '../../domain/backtests/trade-round.ts';
import { ExpectedError } from '../../domain/failures/refusals.ts';
import { balancesOf } from '../../domain/ledger/ledger.ts';
import { sumOf } from '../../domain/money/exact.ts';
import type { Desk } from '../desk.ts';
import { fromJournal } from '../runs/journal.ts';
import { digestOf } from './decide-round.ts';
import { gaugesAt, pastMarket, readTapes } from './past-market.ts';
import type { StoredDecision } from './read-decisions.ts';

type Needs = Pick<Desk, 'prisma' | 'market'>;

export type DetailsOrigin = 'STORED' | 'REBUILT' | 'CHANGED' | 'UNAVAILABLE';

export interface Details {
  origin: DetailsOrigin;
  notice: string | null;
  /** Null when UNAVAILABLE. */
  deliberation: Deliberation | null;
}

async function rebuild(needs: Needs, stored: StoredDecision): Promise<Deliberation> {
  const { backtest, backtestId, symbol, date, number } = stored;
  const [terms, asOf] = [termsFrom(backtest), stored.asOf.getTime()];
  const market = pastMarket(needs.market, terms);
  const entries = await readEntries(needs.prisma, {
    backtestId,
    strategy: 'DESK',
    date: { lte: date },
  });
  const balances = balancesOf(entries);
  const tapes = await readTapes(market, [...balances.holdings.keys()], terms);
  const account = backtestAccount(statementOn(dayFrom(date), balances, tapes), asOf);
  const earlier = await needs.prisma.backtestDecision.findMany({
    where: { backtestId, date, finalAction: 'BUY', number: { lt: number } },
    select: { finalSize: true },
  });
  return decideByRules(
    symbol,
    { ...terms, asOf },
    {
      market,
      gauges: gaugesAt(market, [symbol], asOf),
      portfolio: { kind: 'OWN', account },
      earlierBuys: sumOf(earlier.map(({ finalSize }) => finalSize ?? 0)).toNumber(),
    },
  );
}

function changeSince(stored: StoredDecision, { decision, facts }: Deliberation): string | null {
  const sameCall = (['managerAction', 'finalAction', 'confidence', 'finalSize'] as const).every(
    (field) => decision[field] === stored[field],
  );
  if (digestOf(facts) === stored.digest)
    return sameCall
      ? null
      : "The rules have changed since this backtest ran. These are today's, and they decide otherwise.";
  return `The data has changed since this backtest ran. These details come from today's data, which leads to ${sameCall ? 'the same' : 'another'} decision.`;
}

/** A model's are stored. Those of RULES are worked out again, and compared with what was stored. */
export async function readDetails(needs: Needs, stored: StoredDecision): Promise<Details> {
  const { backtestId, number } = stored;
  const row = await needs.prisma.backtestDecision.findFirst({
    where: { backtestId, number },
    select: { journal: true },
  });
  const kept = row?.journal ? fromJournal<Deliberation>(row.journal) : null;
  if (kept?.ok) return { origin: 'STORED', notice: null, deliberation: kept.result };
  try {
    const deliberation = await rebuild(needs, stored);
    const notice = changeSince(stored, deliberation);
    return { origin: notice === null ? 'REBUILT' : 'CHANGED', notice, deliberation };
  } catch (error) {
    if (!(error instanceof ExpectedError)) throw error;
    const notice = `The details cannot be rebuilt from today's data. ${error.message}`;
    return { origin: 'UNAVAILABLE', notice, deliberation: null };
  }
}
