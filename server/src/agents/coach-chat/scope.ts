import type { CoachQuestion } from '../../domain/chat/coach-question.ts';
import { OPEN_START } from '../../domain/chat/named-period.ts';
import { securityOf } from '../../domain/chat/named-securities.ts';
import { judging, type Judgement } from '../../domain/coaching/judgements.ts';
import { isExit, type Exit } from '../../domain/coaching/measures.ts';
import { profiling, type Profile } from '../../domain/coaching/profile.ts';
import type { OwnAccount } from '../../domain/risk/portfolio.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { TradeRecord } from '../../domain/trades/matching.ts';
import type { Trade } from '../../domain/trades/trade.ts';
import type { Work } from '../../domain/work/work.ts';

/** What is known of the trader when they ask. */
export interface Situation {
  record: TradeRecord;
  /** Null for one that could not be read. */
  accounts: (OwnAccount | null)[];
  timeZone: string;
  now: Instant;
}

/** The part of the record that a question is about. */
export interface Scope extends Situation {
  /** Of the whole record. */
  profile: Profile;
  securities: readonly string[];
  /** Such as ` in AAPL on 2024-03-05`; empty for the whole record. */
  where: string;
  /** These three are oldest first. */
  judgements: readonly Judgement[];
  exits: Exit[];
  trades: Trade[];
}

type Named = Pick<CoachQuestion, 'securities' | 'period'>;

export const WHOLE_RECORD: Named = { securities: [], period: null };

function whereOf({ securities, period }: Named): string {
  const which = securities.length > 0 ? ` in ${securities.join(' and ')}` : '';
  if (!period) return which;
  const { from, to } = period;
  if (from === OPEN_START) return `${which} up to ${to}`;
  return from === to ? `${which} on ${from}` : `${which} from ${from} to ${to}`;
}

export function* scopeOf(situation: Situation, named: Named): Work<Scope> {
  const { securities, period } = named;
  const profile = yield* profiling(situation.record);
  // The profile may leave demo symbols out, but one that is asked about by name counts.
  const all = securities.length > 0 ? yield* judging(situation.record) : profile;
  const judgements = all.judgements.filter(
    ({ trades: [trade] }) =>
      (securities.length === 0 || securities.includes(securityOf(trade))) &&
      (!period || (trade.tradeDate >= period.from && trade.tradeDate <= period.to)),
  );
  const trades = new Set<Trade>();
  for (const judgement of judgements) {
    for (const trade of judgement.trades) trades.add(trade);
    yield;
  }
  return {
    ...situation,
    profile,
    securities,
    where: whereOf(named),
    judgements,
    exits: judgements.filter(isExit),
    trades: [...trades],
  };
}
