import type { ChangeCondition, Decision } from '../decisions/decision.ts';
import type { Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';

export type TriggerKind = 'STOP' | 'TARGET' | ChangeCondition['kind'];

/** One thing to watch for: a decision's stop, its target, or one of its change conditions. */
export interface Trigger extends Pick<ChangeCondition, 'comparison' | 'level' | 'date'> {
  /** Unique within its decision. */
  key: string;
  kind: TriggerKind;
  /** The manager's words; null for the stop and the target. */
  text: string | null;
}

/** What met a trigger. Prices are as they traded on `day`. */
export interface Sighting {
  level: string | null;
  value: string | null;
  reading: Reading;
  day: Day;
  at: Instant;
}

/** A daily bar does not say when its high and low were, so those are dated by the bar's end. */
export type Reading = 'OPEN' | 'LOW' | 'HIGH' | 'LATEST' | 'CLOSE' | 'CALENDAR';

export const isExit = ({ kind }: Pick<Trigger, 'kind'>) => kind === 'STOP' || kind === 'TARGET';

type Plan = Pick<Decision, 'finalAction' | 'changeConditions'> & {
  stop: string | null;
  target: string | null;
  /** A SELL of something not held is no trade, and has no exits. */
  avoid: boolean;
};

export function triggersOf({
  finalAction,
  stop,
  target,
  avoid,
  changeConditions,
}: Plan): Trigger[] {
  const exit = (kind: 'STOP' | 'TARGET', level: string | null): Trigger[] => {
    if (level === null || avoid) return [];
    const comparison = (finalAction === 'BUY') === (kind === 'STOP') ? 'BELOW' : 'ABOVE';
    return [{ key: kind, kind, text: null, comparison, level, date: null }];
  };
  return [
    ...exit('STOP', stop),
    ...exit('TARGET', target),
    ...changeConditions.map((condition, rank) => ({ ...condition, key: `CONDITION ${rank}` })),
  ];
}
