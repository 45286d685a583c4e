import { ANALYSTS } from '../decisions/analysts/analyst-table.ts';
import { ACTIONS, type Action } from '../decisions/decision.ts';
import { DEPTHS } from '../decisions/depths.ts';
import type { Stance } from '../decisions/report.ts';
import type { GradedCall } from '../grading/call.ts';
import { groupsOf } from '../lists/groups.ts';
import { addDays } from '../time/day.ts';
import type { Bet } from './scorecard.ts';

export type Dimension = 'ACTION' | 'DEPTH' | 'MODEL' | 'ANALYST';

export interface ManagerBet extends Bet {
  call: GradedCall;
}

const DAYS_PER_TRADING_DAY = 365 / 252;

const STANCE_ACTIONS: Record<Stance, Action> = { BULLISH: 'BUY', NEUTRAL: 'HOLD', BEARISH: 'SELL' };

/** The manager's own action, since the confidence is in that one. Nothing without a benchmark. */
export function betsOn(call: GradedCall): ManagerBet[] {
  const { symbol, grade, managerAction, confidence, momentumAction } = call;
  const { alpha, entryDate } = grade;
  if (alpha === null) return [];
  // Weighed by its shortened window, a delisting would count for less than other outcomes.
  const exitDate = call.cutShort
    ? addDays(entryDate, Math.round(call.windowDays * DAYS_PER_TRADING_DAY))
    : grade.exitDate;
  const baselines = {
    ALWAYS_BUY: { action: 'BUY', confidence: null } as const,
    MOMENTUM: momentumAction && { action: momentumAction, confidence: null },
    RULES: call.engine === 'MODEL' ? call.rules : null,
  };
  const opinion = { action: managerAction, confidence };
  return [{ symbol, entryDate, exitDate, alpha, opinion, baselines, call }];
}

const modelOf = ({ call }: ManagerBet) =>
  call.engine === 'RULES' ? 'RULES' : (call.models[0] ?? 'Unknown model');

/** Each dimension's groups, by name. An analyst's stance is scored as if it had been the call. */
const SLICERS: [Dimension, (bets: readonly ManagerBet[]) => [string, Bet[]][]][] = [
  ['ACTION', (bets) => ACTIONS.map((is) => [is, bets.filter((bet) => bet.opinion.action === is)])],
  ['DEPTH', (bets) => DEPTHS.map((is) => [is, bets.filter(({ call }) => call.depth === is)])],
  ['MODEL', (bets) => [...groupsOf(bets, modelOf)].toSorted(([a], [b]) => a.localeCompare(b))],
  [
    'ANALYST',
    (bets) =>
      ANALYSTS.map((name) => [
        name,
        bets.flatMap((bet) => {
          const own = bet.call.stances.find(({ analyst }) => analyst === name);
          if (!own) return [];
          const opinion = { action: STANCE_ACTIONS[own.stance], confidence: own.confidence };
          return { ...bet, opinion };
        }),
      ]),
  ],
];

export function sliced(all: readonly ManagerBet[]) {
  return SLICERS.flatMap(([dimension, slice]) =>
    slice(all).flatMap(([name, bets]) => (bets.length > 0 ? { dimension, name, bets } : [])),
  );
}
