import { IANAZone } from 'luxon';
import type { Money } from '../money/money.ts';
import { weekdayOf, type Day } from '../time/day.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS, type Instant } from '../time/instant.ts';
import type { Closure } from '../trades/round-trip.ts';
import { EMOTIONAL_TAGS, type EmotionalTag } from '../trades/trade.ts';
import { remembered } from '../work/remembered.ts';
import type { Work } from '../work/work.ts';
import type { Profile } from './profile.ts';
import { netResultOf } from './totals.ts';

/** What came of the closed shares that have something in common. */
export interface Results<Key> {
  key: Key;
  /** The exits that closed them. */
  count: number;
  winRate: number;
  pnl: Money[];
}

/** Only for the keys that occur, in the order of their first exits. */
function* resultsBy<Key>(
  { judgements }: Profile,
  keysOf: (closure: Closure) => Key[],
): Work<Results<Key>[]> {
  const groups = new Map<Key, { closures: Closure[]; exits: Map<object, number> }>();
  for (const exit of judgements) {
    for (const closure of exit.kind === 'EXIT' ? exit.closures : []) {
      for (const key of keysOf(closure)) {
        const group = groups.get(key) ?? { closures: [], exits: new Map<object, number>() };
        groups.set(key, group);
        group.closures.push(closure);
        group.exits.set(exit, (group.exits.get(exit) ?? 0) + Number(closure.result));
      }
      yield;
    }
  }
  const results: Results<Key>[] = [];
  for (const [key, { closures, exits }] of groups) {
    const wins = [...exits.values()].filter((result) => result > 0).length;
    const pnl = yield* netResultOf(closures);
    results.push({ key, count: exits.size, winRate: wins / exits.size, pnl });
  }
  return results;
}

/** Worked out once for each profile and variant, since a profile never changes. */
function perProfile<Key, Variant extends string[]>(
  workOut: (profile: Profile, ...variant: Variant) => Work<Results<Key>[]>,
) {
  const keptFor = remembered((_profile: Profile) => new Map<string, Results<Key>[]>());
  return function* (profile: Profile, ...variant: Variant): Work<Results<Key>[]> {
    const [kept, name] = [keptFor(profile), variant.join()];
    const results = kept.get(name) ?? (yield* workOut(profile, ...variant));
    kept.set(name, results);
    return results;
  };
}

const byNumber = (one: Results<number>, other: Results<number>) => one.key - other.key;

/** Shares count under the tags of both their trades, and under null if neither has one. */
export const resultsByTag = perProfile(function* (
  profile: Profile,
): Work<Results<EmotionalTag | null>[]> {
  const results = yield* resultsBy(profile, ({ opening, closing }): (EmotionalTag | null)[] => {
    const tags = EMOTIONAL_TAGS.filter(
      (tag) => tag === opening.emotionalTag || tag === closing.emotionalTag,
    );
    return tags.length > 0 ? tags : [null];
  });
  return [...EMOTIONAL_TAGS, null].flatMap((tag) => results.filter(({ key }) => key === tag));
});

/** Asking a zone for its offset is slow, so that is done for each instant only on a day when it changes. */
function hourFinder(timeZone: string): (at: Instant) => number {
  const zone = IANAZone.create(timeZone);
  const offsets = new Map<number, number>();
  const offsetOn = (day: number) => {
    const offset = offsets.get(day) ?? zone.offset(day * DAY_MS);
    offsets.set(day, offset);
    return offset;
  };
  return (at) => {
    const day = Math.floor(at / DAY_MS);
    const offset = offsetOn(day) === offsetOn(day + 1) ? offsetOn(day) : zone.offset(at);
    return Math.floor((at + offset * MINUTE_MS) / HOUR_MS) % 24;
  };
}

/** By the hour of opening. Shares opened at no known time are left out. */
export const resultsByHour = perProfile(function* (
  profile: Profile,
  timeZone: string,
): Work<Results<number>[]> {
  const hourOf = hourFinder(timeZone);
  const hoursOf = ({ opening: { executedAt } }: Closure) =>
    executedAt === null ? [] : [hourOf(executedAt)];
  return (yield* resultsBy(profile, hoursOf)).toSorted(byNumber);
});

const weekdaysOf = ({ opening }: Closure) => [weekdayOf(opening.tradeDate)];

/** By the trading day of opening, from 1 for Monday to 7. */
export const resultsByWeekday = perProfile(function* (profile: Profile): Work<Results<number>[]> {
  return (yield* resultsBy(profile, weekdaysOf)).toSorted(byNumber);
});

const everyDay = perProfile((profile) => resultsBy(profile, ({ closing }) => [closing.tradeDate]));

/** By the trading day of closing, oldest first. */
export function* resultsByDay(
  profile: Profile,
  { from, to }: { from?: Day | null; to?: Day | null },
): Work<Results<Day>[]> {
  return (yield* everyDay(profile)).filter(
    ({ key }) => (!from || key >= from) && (!to || key <= to),
  );
}
