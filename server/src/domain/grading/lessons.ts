import type { Fact } from '../facts/fact.ts';
import { factWriter } from '../facts/fact-writer.ts';
import { firstOfEach } from '../lists/groups.ts';
import { counted, formatChange } from '../text/formats.ts';
import type { Instant } from '../time/instant.ts';
import { asGraded, type GradedCall, type RecordedCall, type RecordKind } from './call.ts';
import { wasRight } from './grade.ts';

/** More would crowd the reports out of the smallest context. */
const OWN_LESSONS = 3;
const OTHER_LESSONS = 2;

const SOURCE = 'Your graded calls';

const RECORD_NOTES: Record<RecordKind, string> = {
  REAL: '',
  REPLAY: ' (a replay)',
  PRACTICE: ' (in practice)',
  SIMULATED: '',
};

type Graded = RecordedCall & GradedCall;

/** The same call and grade always give the same sentence. */
export function lessonOf(call: Graded): string {
  const { symbol, managerAction, finalAction, grade, record, cutShort } = call;
  const { entryDate, tradingDays, realizedReturn, alpha, benchmark } = grade;
  const right = wasRight(managerAction, grade);
  const verdict = right === null ? 'had no benchmark' : `proved ${right ? 'right' : 'wrong'}`;
  const span = cutShort ? 'until its prices stopped' : `in ${counted(tradingDays, 'trading day')}`;
  const against = alpha === null ? '' : `, alpha ${formatChange(alpha)} against ${benchmark}`;
  const gate = finalAction === managerAction ? '' : ` The gate made it a ${finalAction}.`;
  return `The ${managerAction} on ${symbol} from ${entryDate}${RECORD_NOTES[record]} ${verdict}: ${symbol} returned ${formatChange(realizedReturn)} ${span}${against}.${gate}`;
}

function write({ grade }: Graded, source = SOURCE) {
  return factWriter('LESSON', { source, asOf: grade.knownAt, stale: false });
}

/**
 * The latest graded calls on the symbol, one for each entry day, and the latest on a few others.
 * Only an outcome that was known at `asOf` counts.
 */
export function lessonFacts(symbol: string, calls: readonly RecordedCall[], asOf: Instant): Fact[] {
  const known = calls
    .flatMap((call) => asGraded(call) ?? [])
    .filter(({ grade }) => grade.knownAt <= asOf)
    .toSorted((a, b) => b.asOf - a.asOf || b.id.localeCompare(a.id));
  const own = firstOfEach(
    known.filter((call) => call.symbol === symbol),
    ({ grade }) => grade.entryDate,
  ).slice(0, OWN_LESSONS);
  const others = firstOfEach(
    known.filter((call) => call.symbol !== symbol),
    (call) => call.symbol,
  ).slice(0, OTHER_LESSONS);

  const told = (chosen: Graded[], key: string, label: string) =>
    chosen.map((call, rank) => write(call).text(`${key}.${rank}`, label, lessonOf(call)));
  const reflected = [...own, ...others].find(({ reflection }) => reflection !== null);
  const reflection = reflected?.reflection
    ? write(reflected, 'A model').text(
        'lesson.reflection',
        `Reflection on ${reflected.symbol} from ${reflected.grade.entryDate}`,
        reflected.reflection,
      )
    : null;
  return [
    ...told(own, 'lesson.own', 'Earlier call'),
    ...told(others, 'lesson.other', 'Another symbol'),
    ...(reflection ? [reflection] : []),
  ];
}
