import type { CoachQuestion } from '../../domain/chat/coach-question.ts';
import type { CoachTopic } from '../../domain/chat/coach-topics.ts';
import type { Work } from '../../domain/work/work.ts';
import { feeNotes, frequencyNotes, sizeNotes, streakNotes } from './activity-notes.ts';
import { habitNote, namedHabitNotes, rankedHabitNotes, tradesBehind } from './habit-notes.ts';
import { measureNotes } from './measure-notes.ts';
import { plainNote, type Note } from './note.ts';
import { positionNotes } from './position-notes.ts';
import { periodNotes, summaryNote, symbolNotes, timeNotes, winRateNote } from './result-notes.ts';
import { scopeOf, WHOLE_RECORD, type Scope, type Situation } from './scope.ts';
import { exitTallyNotes, tallyNotes } from './tally-notes.ts';
import { extremeNotes, recentNotes, taggedNotes } from './trade-notes.ts';

/** What the record has to say to one question, in groups of notes that belong together. */
export interface Briefing {
  /** What the question asks for. */
  asked: Note[][];
  /** What a model is told besides, the most needed first. */
  background: Note[][];
}

const EMPTY_RECORD = plainNote(
  "You have no trades on record, so I can say nothing of your habits or results. Import your broker's file, or try the demo trader.",
);
const ALL_TRADES = plainNote('Over your whole record:');
const ANY_TAG = plainNote('Over your trades with any tag or none:');

const TAGS: readonly CoachTopic[] = ['REVENGE_TRADE', 'PANIC_SELL', 'FOMO_BUY', 'DISCIPLINED'];
/** Beside a tag, these would be read as that tag's. */
const BLIND_TO_TAGS: readonly CoachTopic[] = [
  'WIN_RATE',
  'RESULTS',
  'BEST',
  'WORST',
  'RECENT',
  'TIMES',
  'WEEKDAYS',
  'SYMBOLS',
  'HOLDING_TIMES',
  'FEES',
  'SIZE',
  'FREQUENCY',
  'STREAKS',
  'DAYS',
  'WEEKS',
  'MONTHS',
  'YEARS',
  'PER_DAY',
  'PER_WEEK',
  'PER_MONTH',
  'PER_YEAR',
  'PER_EXIT',
];

/** For what cannot be narrowed to a symbol or a period. */
const ofAll = ({ where }: Scope, notes: Note[]) => (where === '' ? notes : [ALL_TRADES, ...notes]);

const holdingTimes = (scope: Scope) =>
  measureNotes(scope, 'WINNER_HOLDING_TIME', 'LOSER_HOLDING_TIME');
const averages = (scope: Scope) => measureNotes(scope, 'AVERAGE_WIN', 'AVERAGE_LOSS');
const depths = (scope: Scope) =>
  measureNotes(scope, 'DRAWDOWN_THRESHOLD', 'AVERAGE_LOSS_AFTER_NEWS');

function tagAnswer(
  tag: 'REVENGE_TRADE' | 'PANIC_SELL' | 'FOMO_BUY',
  ...kinds: ('REVENGE_TRADE_PROBABILITY' | 'PANIC_SELL_THRESHOLD')[]
) {
  return (scope: Scope) => {
    const measures = measureNotes(scope, ...kinds).filter(({ facts }) => facts.length > 0);
    const habit = [...namedHabitNotes(scope, tag), ...measures];
    if (scope.where === '') return [...habit, ...taggedNotes(scope, tag)];
    return [...taggedNotes(scope, tag), ALL_TRADES, ...habit];
  };
}

const ANSWERS: Record<Exclude<CoachTopic, 'MEMORIES'>, (scope: Scope) => Note[] | Work<Note[]>> = {
  HABITS: (scope) => ofAll(scope, rankedHabitNotes(scope)),
  REVENGE_TRADE: tagAnswer('REVENGE_TRADE', 'REVENGE_TRADE_PROBABILITY'),
  PANIC_SELL: tagAnswer('PANIC_SELL', 'PANIC_SELL_THRESHOLD'),
  FOMO_BUY: tagAnswer('FOMO_BUY'),
  DISCIPLINED: (scope) => taggedNotes(scope, 'DISCIPLINED'),
  DISPOSITION: (scope) =>
    ofAll(scope, [...namedHabitNotes(scope, 'DISPOSITION'), ...holdingTimes(scope)]),
  HOLDING_TIMES: (scope) => ofAll(scope, holdingTimes(scope)),
  TIMES: (scope) => timeNotes(scope, { withHours: true }),
  WEEKDAYS: (scope) => timeNotes(scope, { withHours: false }),
  SYMBOLS: symbolNotes,
  FEES: feeNotes,
  SIZE: sizeNotes,
  FREQUENCY: frequencyNotes,
  STREAKS: streakNotes,
  DAYS: periodNotes('day'),
  WEEKS: periodNotes('week'),
  MONTHS: periodNotes('month'),
  YEARS: periodNotes('year'),
  PER_DAY: tallyNotes('day'),
  PER_WEEK: tallyNotes('week'),
  PER_MONTH: tallyNotes('month'),
  PER_YEAR: tallyNotes('year'),
  PER_EXIT: exitTallyNotes,
  WIN_RATE: (scope) => [winRateNote(scope), ...(scope.where === '' ? averages(scope) : [])],
  DEPTH: (scope) => ofAll(scope, depths(scope)),
  BEST: (scope) => extremeNotes(scope, 'best'),
  WORST: (scope) => extremeNotes(scope, 'worst'),
  POSITIONS: positionNotes,
  RECENT: recentNotes,
  *RESULTS(scope) {
    return [yield* summaryNote(scope), ...(scope.exits.length > 0 ? [winRateNote(scope)] : [])];
  },
};

/** A symbol or a period, with nothing more asked of it than how it went, gets its whole story. */
function topicsFor({ topics, securities }: CoachQuestion, { where, trades }: Scope) {
  const own = topics.filter((topic) => topic !== 'MEMORIES');
  const positions = own.includes('POSITIONS') ? (['POSITIONS'] as const) : [];
  if (where === '') return own;
  if (trades.length === 0) return positions.length > 0 ? positions : (['RESULTS'] as const);
  if (own.some((topic) => topic !== 'RESULTS')) return own;
  return ['RESULTS', ...(securities.length > 0 ? (['POSITIONS'] as const) : []), 'RECENT'] as const;
}

function* askedOf(question: CoachQuestion, scope: Scope): Work<Note[][]> {
  const { unknownSymbols, securities } = question;
  const unknown = unknownSymbols.map((symbol) => [
    plainNote(`You have no trades in ${symbol} on record.`),
  ]);
  if (unknown.length > 0 && securities.length === 0) return unknown;
  const groups: Note[][] = [];
  const topics = topicsFor(question, scope);
  const tagged = topics.some((topic) => TAGS.includes(topic));
  for (const topic of topics) {
    const notes = ANSWERS[topic](scope);
    const heading = tagged && BLIND_TO_TAGS.includes(topic) ? [ANY_TAG] : [];
    groups.push([...heading, ...(Array.isArray(notes) ? notes : yield* notes)]);
    yield;
  }
  return [...unknown, ...groups];
}

function* backgroundOf(whole: Scope): Work<Note[][]> {
  const { profile, now } = whole;
  const standing = profile.habits.filter(({ verdict }) => verdict === 'STANDS_OUT');
  return [
    [yield* summaryNote(whole), winRateNote(whole)],
    profile.habits.map((habit) => habitNote(habit, now)),
    positionNotes(whole),
    recentNotes(whole),
    [...averages(whole), ...holdingTimes(whole)],
    ...standing.map((habit) => tradesBehind(habit, now)),
    depths(whole),
  ];
}

export function* briefingOf(question: CoachQuestion, situation: Situation): Work<Briefing> {
  const whole = yield* scopeOf(situation, WHOLE_RECORD);
  const { topics, securities, period, unknownSymbols } = question;
  if (situation.record.trades.length === 0) {
    const positions = positionNotes(whole);
    const aboutRecord = topics.some((topic) => topic !== 'MEMORIES') || unknownSymbols.length > 0;
    const asked = topics.includes('POSITIONS')
      ? [positions]
      : aboutRecord || period
        ? [[EMPTY_RECORD]]
        : [];
    return { asked, background: [[EMPTY_RECORD], positions] };
  }
  const scope = securities.length > 0 || period ? yield* scopeOf(situation, question) : whole;
  return { asked: yield* askedOf(question, scope), background: yield* backgroundOf(whole) };
}

/** Null unless the record is empty. */
export function emptyRecordNote({ background }: Briefing): Note | null {
  return background[0]?.[0] === EMPTY_RECORD ? EMPTY_RECORD : null;
}
