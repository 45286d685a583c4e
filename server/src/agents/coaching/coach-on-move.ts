import { citedTradeIds, HABIT_NAMES } from '../../domain/coaching/costly-habits.ts';
import {
  FIRM_FROM,
  memoryKeyOf,
  NO_EARLIER_COACHING,
  type EarlierCoaching,
} from '../../domain/coaching/earlier-coaching.ts';
import { habitsAtRisk, type Habit } from '../../domain/coaching/habits.ts';
import type { Stake } from '../../domain/coaching/position.ts';
import { profiling } from '../../domain/coaching/profile.ts';
import { traderFacts } from '../../domain/figures/trader-facts.ts';
import { importIdsOf } from '../../domain/memories/memory.ts';
import type { MeasuredMove } from '../../domain/moves/move.ts';
import { spanPhrase } from '../../domain/moves/summary.ts';
import type { StepResult } from '../../domain/runs/step-result.ts';
import { formatPercent } from '../../domain/text/formats.ts';
import type { TradeRecord } from '../../domain/trades/matching.ts';
import { paced } from '../../ports/pace.ts';
import type { StepContext } from '../../ports/run-recorder.ts';
import { ask } from '../agent.ts';
import type { ExplainedMove } from '../drafts/move-lines.ts';
import { coach } from './coach.ts';
import { habitEvidence, repeatSentence } from './record-wording.ts';

export interface TraderReader {
  /** As they stood at the end of the move's day. */
  read(move: MeasuredMove): Promise<{ record: TradeRecord; stakes: Stake[] }>;
  /** Never rejects: in an outage, nothing is remembered. */
  recall(move: MeasuredMove, query: string): Promise<EarlierCoaching>;
}

function nobody({ statistics }: MeasuredMove): { record: TradeRecord; stakes: Stake[] } {
  const record = { trades: [], roundTrips: [], markets: new Map(), today: statistics.date };
  return { record, stakes: [] };
}

/** What earlier coaching is searched by, and what this one is remembered by. */
function subjectOf({ instrument, statistics }: MeasuredMove, habits: readonly Habit[]): string {
  const { change } = statistics;
  const move = `${instrument.symbol} ${change < 0 ? 'fell' : 'rose'} ${formatPercent(Math.abs(change))} ${spanPhrase(statistics)}.`;
  const names = habits.map(({ kind }) => HABIT_NAMES[kind]).join(' and ');
  return habits.length > 0 ? `${move} The coach warned of ${names}.` : move;
}

/**
 * The work of `behavioral_coaching`. Whether there is a warning, its figures and its count are
 * code's. With no trader, nothing is read or remembered.
 */
export async function coachOnMove(
  { move, attribution, trader }: ExplainedMove & { trader: TraderReader | null },
  context: StepContext,
): Promise<Extract<StepResult, { kind: 'coaching' }>> {
  const { record, stakes } = trader ? await trader.read(move) : nobody(move);
  const behavior = await paced(profiling(record));
  const habits = habitsAtRisk(behavior, move, stakes);
  const warned = habits.length > 0;
  const subject = subjectOf(move, habits);
  const { recalled, warnings } = trader ? await trader.recall(move, subject) : NO_EARLIER_COACHING;
  const view = { behavior, habits, stakes, warningsThisWeek: warned ? warnings + 1 : 0 };

  const reply = await ask(coach, { move, attribution, ...view, recalled }, context);
  const [advice, remedy] = [reply.advice.trim(), warned ? reply.warning.trim() : ''];
  const repeat = view.warningsThisWeek >= FIRM_FROM ? [repeatSentence(view.warningsThisWeek)] : [];
  const { symbol } = move.instrument;
  const memory = {
    key: memoryKeyOf({ symbol, date: move.statistics.date }, warned),
    symbol,
    text: subject,
    advice: `${remedy} ${advice}`.trim(),
    importIds: importIdsOf(record),
    drewOn: context.model ? recalled.map((one) => ({ id: one.id, advice: one.advice })) : [],
  };
  return {
    kind: 'coaching',
    facts: traderFacts(view, move),
    coaching: {
      riskAssessment: reply.riskAssessment.trim(),
      advice,
      warning: warned ? [...repeat, ...habits.map(habitEvidence), remedy].join(' ').trim() : null,
      tradeIds: citedTradeIds(habits),
    },
    ...(trader && { memory }),
  };
}
