import { median } from 'simple-statistics';
import { FEWEST_CASES } from '../../domain/coaching/behavior.ts';
import type { Judgement } from '../../domain/coaching/judgements.ts';
import { netResultOf } from '../../domain/coaching/totals.ts';
import { ZERO } from '../../domain/money/exact.ts';
import type { Day } from '../../domain/time/day.ts';
import type { Work } from '../../domain/work/work.ts';
import { noteWriter, plainNote, type Note } from './note.ts';
import type { Scope } from './scope.ts';
import { byCurrency, tradeNote } from './trade-notes.ts';

const entriesOf = ({ judgements }: Scope) => judgements.filter(({ kind }) => kind === 'ENTRY');

export function* feeNotes({ trades, where, now }: Scope): Work<Note[]> {
  const totals = new Map<string, typeof ZERO>();
  let charged = 0;
  for (const { fee } of trades) {
    if (!fee || Number(fee.amount) === 0) continue;
    totals.set(fee.currency, (totals.get(fee.currency) ?? ZERO).plus(fee.amount));
    charged += 1;
    yield;
  }
  if (charged === 0)
    return [plainNote(`No trade of yours${where} has a fee on record. Some files leave fees out.`)];
  const write = noteWriter(now);
  const paid = [...totals].map(([currency, total]) => ({ amount: total.toFixed(), currency }));
  return [
    write.done(
      `Your fees${where} come to ${write.amounts(`Fees${where}`, paid)}, on ${write.number(`Trades with a fee${where}`, charged)} of your ${write.count(`Trades${where}`, trades.length, 'trade')}. Every result that I give is after fees.`,
    ),
  ];
}

/** By the money in each entry, however many fills it took. */
export function sizeNotes(scope: Scope): Note[] {
  const { where, now } = scope;
  const notes = byCurrency(entriesOf(scope)).flatMap(([currency, entries]) => {
    const largest = entries.reduce((one, other) => (other.amount > one.amount ? other : one));
    const write = noteWriter(now);
    const money = (label: string, amount: number) =>
      write.money(`${label}${where}`, { amount: String(amount), currency });
    const usual = (label: string, some: Judgement[]) =>
      money(label, median(some.map(({ amount }) => amount)));
    const after = (sign: number) =>
      entries.filter(({ reentry }) => reentry && Math.sign(reentry.exit.result) === sign);
    const [afterLoss, afterGain] = [after(-1), after(1)];
    const sentences = [
      `Your median entry${where} is ${usual('Median entry', entries)}, from ${write.count(`Entries${where}`, entries.length, 'case')}.`,
      Math.min(afterLoss.length, afterGain.length) >= FEWEST_CASES &&
        `After a loss it is ${usual('Median entry after a loss', afterLoss)}, and after a gain ${usual('Median entry after a gain', afterGain)}.`,
      `The largest was ${money('Largest entry', largest.amount)}, and began with this trade:`,
    ];
    return [write.done(sentences.filter(Boolean).join(' ')), tradeNote(largest.trades[0], now)];
  });
  if (notes.length === 0) return [plainNote(`You have no entry${where} on record.`)];
  const unknown = 'Whether that is too much depends on your capital, which trades do not show.';
  return [...notes, plainNote(unknown)];
}

export function* frequencyNotes(scope: Scope): Work<Note[]> {
  const { where, now, trades } = scope;
  const counts = new Map<Day, number>();
  for (const { tradeDate } of trades) counts.set(tradeDate, (counts.get(tradeDate) ?? 0) + 1);
  if (counts.size === 0) return [plainNote(`You have no trades${where} on record.`)];
  const usual = median([...counts.values()]);
  const [day, most] = [...counts].reduce((one, other) => (other[1] > one[1] ? other : one));
  const write = noteWriter(now);
  const pace = write.done(
    `You made ${write.count(`Trades${where}`, trades.length, 'trade')}${where} on ${write.count(`Days with a trade${where}`, counts.size, 'day')}, with a median of ${write.number('Median trades on such a day', usual)} on such a day. The most was ${write.number('Most trades in a day', most)}, on ${day}.`,
  );

  const closed = entriesOf(scope).filter(({ closures }) => closures.length > 0);
  const isBusy = ({ trades: [first] }: Judgement) => (counts.get(first.tradeDate) ?? 0) > usual;
  const [busy, calm] = [closed.filter(isBusy), closed.filter((entry) => !isBusy(entry))];
  if (Math.min(busy.length, calm.length) < FEWEST_CASES)
    return [pace, plainNote('Too few of your days were busier than that to compare results.')];
  const compare = noteWriter(now);
  function* resultOf(days: string, entries: Judgement[]): Work<string> {
    const net = yield* netResultOf(entries.flatMap(({ closures }) => closures));
    return `${compare.amounts(`Result of ${days}`, net)} from ${compare.number(`Entries on ${days}`, entries.length)} entries`;
  }
  return [
    pace,
    compare.done(
      `What you opened on days busier than your median has a result of ${yield* resultOf('busier days', busy)}, and on the other days ${yield* resultOf('other days', calm)}. That alone does not show that you trade too much.`,
    ),
  ];
}

export function streakNotes({ exits, where, now }: Scope): Note[] {
  if (exits.length < FEWEST_CASES)
    return [plainNote(`You have too few closed trades${where} for a streak.`)];
  return (['winning', 'losing'] as const).map((name) => {
    let [run, longest, end] = [0, 0, 0];
    for (const [place, { outcome }] of exits.entries()) {
      run = Math.sign(outcome.result) === (name === 'winning' ? 1 : -1) ? run + 1 : 0;
      if (run > longest) [longest, end] = [run, place + 1];
    }
    const trades = exits.slice(end - longest, end).map((exit) => exit.trades[0]);
    const last = trades.at(-1);
    if (!last) return plainNote(`You have no ${name} exit${where}.`);
    const write = noteWriter(now);
    return write.done(
      `Your longest ${name} streak${where} is ${write.count(`Longest ${name} streak${where}`, longest, 'exit')}, ending on ${last.tradeDate}.`,
      trades,
    );
  });
}
