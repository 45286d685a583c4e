import type { TradeRecord } from '../trades/matching.ts';
import { perRecordWork } from '../trades/record-index.ts';
import type { EmotionalTag, Trade } from '../trades/trade.ts';
import { marketOf, type TradedMarket } from '../trades/traded-market.ts';
import type { Work } from '../work/work.ts';
import {
  actionsOf,
  outcomeOf,
  timelineOf,
  type Action,
  type Days,
  type Outcome,
} from './actions.ts';
import { isRevenge, Routine, type Reentry } from './routine.ts';
import { standingOf, type Standing } from './sharp-moves.ts';
import { patienceReason, revengeReason, sharpMoveReason, smallLossReason } from './tag-reasons.ts';

/** Half of all pauses are longer than usual, so a little longer shows nothing. */
const PATIENCE_TIMES = 3;

export interface RuleMet {
  tag: EmotionalTag;
  reason: string;
}

/** An action, with what was knowable when it was taken. */
export interface Judgement extends Action {
  market: TradedMarket | null;
  /** For a buy that opens shares, or a sale of shares held, whose price fits the market's. */
  standing: Standing | null;
  reentry: Reentry | null;
  /** For an exit with a result. */
  outcome: Outcome | null;
  /** The first gives the tag. */
  met: RuleMet[];
}

/** A short sale chases no rise, and covering one is no purchase for fear of missing out. */
export const isLongSide = ({ kind, trades: [{ side }] }: Action) =>
  side === (kind === 'ENTRY' ? 'BUY' : 'SELL');

export function entryRulesMet(reentry: Reentry | null, standing: Standing | null): RuleMet[] {
  const met: RuleMet[] = [];
  if (reentry && isRevenge(reentry))
    met.push({ tag: 'REVENGE_TRADE', reason: revengeReason(reentry) });
  if (standing?.rise) met.push({ tag: 'FOMO_BUY', reason: sharpMoveReason(standing.rise) });
  if (met.length > 0 || !reentry || reentry.exit.result >= 0) return met;
  const { pause, usualPause, size } = reentry;
  const patient = pause > PATIENCE_TIMES * (usualPause ?? Infinity) && (size ?? Infinity) <= 1;
  return patient ? [{ tag: 'DISCIPLINED', reason: patienceReason(reentry) }] : [];
}

export const saleRulesMet = (standing: Standing | null): RuleMet[] =>
  standing?.fall ? [{ tag: 'PANIC_SELL', reason: sharpMoveReason(standing.fall) }] : [];

function smallLoss(outcome: Outcome | null, { usualWin }: Routine): RuleMet[] {
  if (!outcome || !usualWin || outcome.result >= 0) return [];
  const small = -outcome.result / outcome.cost < usualWin.gain / 2;
  return small && outcome.heldDays < usualWin.heldDays / 2
    ? [{ tag: 'DISCIPLINED', reason: smallLossReason(outcome, usualWin.gain) }]
    : [];
}

function judge(action: Action, market: TradedMarket | null, routine: Routine): Judgement {
  const { kind, trades, closures, shares, amount } = action;
  const [{ tradeDate, executedAt, price, entryPrice }] = trades;
  const day = closures[0]?.opening.tradeDate;
  const purchase = day && entryPrice ? { day, price: Number(entryPrice.amount) } : null;
  const standing =
    market && isLongSide(action)
      ? standingOf(market, tradeDate, Number(price.amount), purchase)
      : null;
  let [reentry, outcome]: [Reentry | null, Outcome | null] = [null, null];
  let met: RuleMet[];
  if (kind === 'ENTRY') {
    const entry = { tradeDate, executedAt, shares, amount, currency: price.currency };
    reentry = routine.compare(entry);
    routine.noteEntry(entry, reentry);
    met = entryRulesMet(reentry, standing);
  } else {
    outcome = closures.length > 0 ? outcomeOf(closures) : null;
    met = standing?.fall ? saleRulesMet(standing) : smallLoss(outcome, routine);
  }
  return { kind, trades, closures, shares, amount, market, standing, reentry, outcome, met };
}

/** The trader's own actions, oldest first. It carries each timeline's routine on. */
export function* judgeDays(
  days: Days,
  markets: TradeRecord['markets'],
  routines: Map<string, Routine>,
): Work<Judgement[]> {
  const judgements: Judgement[] = [];
  for (const [trade, action] of yield* actionsOf(days)) {
    if (trade.paper?.byAutopilot) continue;
    const timeline = timelineOf(trade.symbol, trade.paper?.practiceId ?? null);
    const routine = routines.get(timeline) ?? new Routine();
    routines.set(timeline, routine);
    if (trade === action.trades[0])
      judgements.push(judge(action, marketOf(markets, trade), routine));
    if (action.kind === 'EXIT') routine.noteExit(trade, action);
    if (action.kind === 'EXIT' && trade === action.trades.at(-1)) {
      const outcome = outcomeOf(action.closures);
      if (outcome.result > 0 && outcome.cost > 0) routine.noteWin(outcome);
    }
    yield;
  }
  return judgements;
}

/** Every action of the trader's own, and the routine that each timeline has come to. */
export const judging = perRecordWork(function* (record: TradeRecord): Work<{
  judgements: Judgement[];
  routines: ReadonlyMap<string, Routine>;
}> {
  const routines = new Map<string, Routine>();
  return { judgements: yield* judgeDays(record, record.markets, routines), routines };
});

/** Those of its trades that show the habit: by the trader's word where they gave it, else by the rule. */
export function tradesShowing({ trades, met }: Judgement, tag: EmotionalTag): Trade[] {
  const byRule = met.some((rule) => rule.tag === tag);
  return trades.filter(({ own }) => (own ? own.tag === tag : byRule));
}

/** A habit's reading for each trade whose action the trader has judged: 1 or 0. */
export type Corrections = ReadonlyMap<Trade, number>;

/** Agreeing with the rule's tag corrects nothing. */
export function correctionsOf(judgements: readonly Judgement[], tag: EmotionalTag): Corrections {
  const corrections = new Map<Trade, number>();
  for (const judgement of judgements) {
    if (!judgement.trades.some(({ own }) => own)) continue;
    const shows = tradesShowing(judgement, tag).length > 0;
    if (shows && judgement.met.some((rule) => rule.tag === tag)) continue;
    for (const trade of judgement.trades) corrections.set(trade, Number(shows));
  }
  return corrections;
}
