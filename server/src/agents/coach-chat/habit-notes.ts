import type { HabitFinding, HabitKind } from '../../domain/coaching/finding.ts';
import { turned } from '../../domain/coaching/totals.ts';
import type { Instant } from '../../domain/time/instant.ts';
import { noteWriter, plainNote, type Note, type NoteWriter } from './note.ts';
import type { Scope } from './scope.ts';
import { latestNotes } from './trade-notes.ts';

const NAMES: Record<HabitKind, string> = {
  REVENGE_TRADE: 'revenge trading',
  PANIC_SELL: 'panic selling',
  FOMO_BUY: 'FOMO buying',
  DISPOSITION: 'selling winners and keeping losers',
};

const SHOWN_TRADES = 3;
const LINKED_TRADES = 10;

const isLoss = ({ amount }: { amount: string }) => Number(amount) > 0;

function costSentence({ kind, cost, count }: HabitFinding, write: NoteWriter): string {
  const name = NAMES[kind];
  const [lost, made] = [cost.filter(isLoss), cost.filter((each) => !isLoss(each)).map(turned)];
  const outcomes = [
    ...(lost.length > 0 ? [`cost you ${write.amounts(`Cost of ${name}`, lost)}`] : []),
    ...(made.length > 0 ? [`made you ${write.amounts(`Made by ${name}`, made)}`] : []),
  ];
  const cases = write.count(`Cases of ${name}`, count, 'case');
  return `Your ${cases} ${outcomes.join(', and ') || 'had no result yet'}.`;
}

export function habitNote(habit: HabitFinding, now: Instant): Note {
  const { kind, verdict, finding, trades } = habit;
  const write = noteWriter(now);
  const name = NAMES[kind];
  if (verdict === 'TOO_FEW')
    return plainNote(`Your record has too few cases to tell whether ${name} is a habit of yours.`);
  const found = write.sentence(`Finding on ${name}`, finding);
  if (verdict === 'ORDINARY') return write.done(`I find no habit of ${name}. ${found}`);
  return write.done(
    `You have a habit of ${name}. ${found} ${costSentence(habit, write)}`,
    trades.slice(-LINKED_TRADES).toReversed(),
  );
}

export function tradesBehind({ trades, kind }: HabitFinding, now: Instant): Note[] {
  const heading = plainNote(`The latest trades behind your ${NAMES[kind]}:`);
  return [heading, ...latestNotes(trades, now, SHOWN_TRADES)];
}

/** Only a habit that stands out from the trader's own base rate is called one. */
export function rankedHabitNotes({ profile: { habits }, now }: Scope): Note[] {
  const standing = habits.filter(({ verdict }) => verdict === 'STANDS_OUT');
  const [first] = standing;
  if (!first) {
    if (habits.every(({ verdict }) => verdict === 'TOO_FEW'))
      return [
        plainNote('Your record is too thin to show a habit yet. Import more of it, if you can.'),
      ];
    const none = plainNote('No habit stands out from the way that you usually trade.');
    return [none, ...habits.map((habit) => habitNote(habit, now))];
  }
  const verdict = first.cost.some(isLoss)
    ? `Your costliest habit is ${NAMES[first.kind]}.`
    : 'Some habit stands out in your record, though it has not cost you money so far.';
  return [
    plainNote(verdict),
    ...standing.map((habit) => habitNote(habit, now)),
    ...tradesBehind(first, now),
  ];
}

export function namedHabitNotes({ profile, now }: Scope, kind: HabitKind): Note[] {
  return profile.habits.filter((habit) => habit.kind === kind).map((one) => habitNote(one, now));
}
