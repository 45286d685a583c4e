import { Info } from 'luxon';
import { securityOf } from '../../domain/chat/named-securities.ts';
import { FEWEST_CASES } from '../../domain/coaching/behavior.ts';
import { resultsByHour, resultsByWeekday, type Results } from '../../domain/coaching/results.ts';
import { netResultOf } from '../../domain/coaching/totals.ts';
import { mondayOf, type Day } from '../../domain/time/day.ts';
import type { Trade } from '../../domain/trades/trade.ts';
import type { Work } from '../../domain/work/work.ts';
import { noteWriter, plainNote, type Note } from './note.ts';
import type { Scope } from './scope.ts';
import { byCurrency } from './trade-notes.ts';

const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

/** Below this, a win rate moves by five points with one trade. */
const THIN_EXITS = 20;

export function* summaryNote({ trades, exits, where, now, profile }: Scope): Work<Note> {
  const [first, last] = [trades[0], trades.at(-1)];
  if (!first || !last) return plainNote(`You have no trades${where} on record.`);
  const write = noteWriter(now);
  const span = where === '' ? `, from ${first.tradeDate} to ${last.tradeDate}` : where;
  const count = `You have ${write.count(`Trades${where}`, trades.length, 'trade')} on record${span}.`;
  if (exits.length === 0) return write.done(`${count} None has closed shares with a known result.`);
  const net =
    where === ''
      ? profile.realizedPnl
      : yield* netResultOf(exits.flatMap(({ closures }) => closures));
  const closed = write.count(`Exits with a result${where}`, exits.length, 'exit');
  return write.done(
    `${count} The result of your ${closed} is ${write.amounts(`Result${where}`, net)}, after fees.`,
  );
}

export function winRateNote({ exits, where, now }: Scope): Note {
  if (exits.length < FEWEST_CASES)
    return plainNote(`You have too few closed trades${where} for a win rate.`);
  const write = noteWriter(now);
  const wins = exits.filter(({ outcome }) => outcome.result > 0).length;
  const rate = write.percent(`Win rate${where}`, wins / exits.length);
  const of = `${write.number(`Exits that won${where}`, wins)} of your ${write.count(`Exits with a result${where}`, exits.length, 'exit')}`;
  const thin = exits.length < THIN_EXITS ? ' That is too few to rely on.' : '';
  return write.done(`Your win rate${where} is ${rate}: ${of} made money.${thin}`);
}

interface Group {
  name: string;
  count: number;
  amount: number;
}

function endsNote({ now, where }: Scope, what: string, currency: string, groups: Group[]): Note {
  const ranked = groups.toSorted((a, b) => b.amount - a.amount);
  const [best, worst] = [ranked[0], ranked.at(-1)];
  if (!best || !worst)
    return plainNote(`You have too few closed trades${where} to name a best ${what}.`);
  if (best === worst)
    return plainNote(
      `The only ${what}${where} with enough closed trades to compare is ${best.name}.`,
    );
  const write = noteWriter(now);
  const say = (end: string, { name, count, amount }: Group) =>
    `Your ${end} ${what}${where} is ${name}, with a result of ${write.money(`Result, ${name}`, { amount: String(amount), currency })} from ${write.count(`Exits, ${name}`, count, 'exit')}.`;
  return write.done(`${say('best', best)} ${say('worst', worst)}`);
}

/** For a question about a day that is neither the best nor the worst. */
function everyDayNote({ now, where }: Scope, currency: string, days: Group[]): Note {
  const write = noteWriter(now);
  const each = days.map(
    ({ name, count, amount }) =>
      `${name} ${write.money(`Result, ${name}`, { amount: String(amount), currency })} from ${write.count(`Exits, ${name}`, count, 'exit')}`,
  );
  return write.done(`Your result${where} by day of opening: ${each.join('; ')}.`);
}

export function* timeNotes(scope: Scope, { withHours }: { withHours: boolean }): Work<Note[]> {
  const { profile, judgements, exits, timeZone, where } = scope;
  const currency = byCurrency(exits)[0]?.[0] ?? '';
  const own = judgements.filter(({ trades }) => trades[0].price.currency === currency);
  const part = { ...profile, judgements: own };
  const groupsOf = (results: Results<number>[], nameOf: (key: number) => string) =>
    results
      .filter(({ count }) => count >= FEWEST_CASES)
      .map(({ key, count, pnl }) => ({
        name: nameOf(key),
        count,
        amount: Number(pnl.find((each) => each.currency === currency)?.amount ?? 0),
      }));
  const hours = withHours ? yield* resultsByHour(part, timeZone) : [];
  const byHour = groupsOf(hours, (hour) => `the one from ${hour}:00 (${timeZone})`);
  const byDay = groupsOf(yield* resultsByWeekday(part), (day) => WEEKDAYS[day - 1] ?? '');
  const hourNote =
    hours.length === 0 && exits.length > 0
      ? plainNote(`Your trades${where} have no times of day, so I cannot compare hours.`)
      : endsNote(scope, 'hour to open a trade', currency, byHour);
  return [
    ...(withHours ? [hourNote] : []),
    endsNote(scope, 'day to open a trade', currency, byDay),
    ...(byDay.length > 2 ? [everyDayNote(scope, currency, byDay)] : []),
    ...(byHour.length > 1 || byDay.length > 1
      ? [plainNote('Some hour or day always comes first, so this alone does not show a pattern.')]
      : []),
  ];
}

/** The best and the worst of the groups that exits fall into, in each currency. */
function rankingNotes(scope: Scope, what: string, nameOf: (exit: Trade) => string): Note[] {
  if (scope.exits.length === 0) return [endsNote(scope, what, '', [])];
  return byCurrency(scope.exits).map(([currency, exits]) => {
    const groups = new Map<string, Group>();
    for (const { trades, outcome } of exits) {
      const name = nameOf(trades[0]);
      const { count, amount } = groups.get(name) ?? { count: 0, amount: 0 };
      groups.set(name, { name, count: count + 1, amount: amount + outcome.result });
    }
    return endsNote(scope, `${what} in ${currency}`, currency, [...groups.values()]);
  });
}

export const symbolNotes = (scope: Scope) => rankingNotes(scope, 'symbol', securityOf);

const MONTHS = Info.months('long', { locale: 'en' });

export const PERIOD_NAMES = {
  day: (day: Day) => day,
  week: (day: Day) => `the one from ${mondayOf(day)}`,
  month: (day: Day) => `${MONTHS[Number(day.slice(5, 7)) - 1]} ${day.slice(0, 4)}`,
  year: (day: Day) => day.slice(0, 4),
};

/** By when the shares were closed, as in the calendar. */
export const periodNotes = (unit: keyof typeof PERIOD_NAMES) => (scope: Scope) => {
  const names = new Map<Day, string>();
  return rankingNotes(scope, unit, ({ tradeDate }) => {
    const name = names.get(tradeDate) ?? PERIOD_NAMES[unit](tradeDate);
    names.set(tradeDate, name);
    return name;
  });
};
