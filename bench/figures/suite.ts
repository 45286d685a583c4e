import { checkPassages } from '../../server/src/domain/facts/check-passages.ts';
import { createDice, type Dice } from '../../server/test/simulation/dice.ts';
import { shareOf, type Figure } from '../figure.ts';
import { COMPANY_FORMS } from './company-forms.ts';
import { MISTAKES, type Mistake } from './mistakes.ts';
import { PRICE_FORMS } from './price-forms.ts';
import { sentenceOf } from './sentence.ts';
import { stockDays, type StockDay } from './stock-days.ts';

const SEED = 1;
/** Of right sentences, and again of wrong ones. */
const SENTENCES = 3000;
/** Far more than the rarest mistake needs to meet a form that it fits. */
const MAX_DRAWS = 2000;
const MAX_PRINTED_MISSES = 40;
/** Every other form is held out: its misses are never printed, so the checker is not fitted to it. */
const FORMS = [...PRICE_FORMS, ...COMPANY_FORMS].map((form, position) => ({
  form,
  heldOut: position % 2 === 1,
}));

type Trial = ReturnType<typeof trial>;
type Span = { start: number; end: number };

/** Does the checker catch planted wrong figures, and leave right ones alone? */
export async function figuresSuite(): Promise<Figure[]> {
  const dice = createDice(SEED);
  const days = await stockDays(dice);
  const rightSentences = Array.from({ length: SENTENCES }, () => trial(days, null, dice));
  const wrong = MISTAKES.flatMap((mistake) =>
    Array.from({ length: (SENTENCES * mistake.share) / 100 }, () => trial(days, mistake, dice)),
  );
  const right = rightSentences.flatMap(rightFigures);
  if (process.env.BENCH_MISSES === '1') printMisses(wrong, rightSentences);

  const isMarked = ({ marked }: (typeof right)[number]) => marked;
  const halves = [
    { name: 'development half', isIn: ({ heldOut }: { heldOut: boolean }) => !heldOut },
    { name: 'held-out half', isIn: ({ heldOut }: { heldOut: boolean }) => heldOut },
  ];
  return [
    shareOf('Wrong figures caught', wrong, isCaught, { atLeast: 0.98 }),
    shareOf('Right figures marked', right, isMarked, { atMost: 0.02 }),
    shareOf('Right sentences with any mark', rightSentences, hasMark),
    shareOf('Right figures that open the right fact', right, ({ opens }) => opens),
    ...halves.flatMap(({ name, isIn }) => [
      shareOf(`Wrong figures caught, ${name}`, wrong.filter(isIn), isCaught),
      shareOf(`Right figures marked, ${name}`, right.filter(isIn), isMarked),
    ]),
    ...MISTAKES.map((kind) => {
      const ofKind = wrong.filter(({ mistake }) => mistake === kind);
      return shareOf(`Caught: ${kind.name}`, ofKind, isCaught);
    }),
  ];
}

function trial(days: StockDay[], mistake: Mistake | null, dice: Dice) {
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    const { form, heldOut } = dice.pick(FORMS);
    const day = dice.pick(days);
    const sentence = sentenceOf(form, day, mistake, dice);
    if (!sentence) continue;
    const checked = checkPassages({ sentence: sentence.text }, day.facts);
    const marks = checked.filter(({ fact }) => fact === null);
    return { ...sentence, heldOut, mistake, checked, marks };
  }
  throw new Error(`No form could be filled for: ${mistake?.name ?? 'a right sentence'}.`);
}

const overlaps = (a: Span) => (b: Span) => a.start < b.end && b.start < a.end;
const hasMark = ({ marks }: Trial) => marks.length > 0;

function isCaught({ figures, marks }: Trial): boolean {
  return figures.some((figure) => figure.planted && marks.some(overlaps(figure)));
}

/** A mark on something that is no claim counts against every figure of its sentence. */
function rightFigures({ figures, checked, marks, heldOut }: Trial) {
  const hasStrayMark = marks.some((mark) => !figures.some(overlaps(mark)));
  return figures.map((figure) => ({
    heldOut,
    marked: hasStrayMark || marks.some(overlaps(figure)),
    opens: checked.filter(overlaps(figure)).some(({ fact }) => fact?.key === figure.subject.key),
  }));
}

/** Half of each sort, spread evenly so that every kind of mistake can show. */
function printMisses(wrong: Trial[], right: Trial[]): void {
  for (const all of [wrong.filter((one) => !isCaught(one)), right.filter(hasMark)]) {
    const misses = all.filter(({ heldOut }) => !heldOut);
    const count = Math.min(misses.length, MAX_PRINTED_MISSES / 2);
    for (let shown = 0; shown < count; shown++) {
      const miss = misses[Math.floor((shown * misses.length) / count)];
      if (miss) console.log(missLine(miss));
    }
  }
}

function missLine({ text, figures, checked, mistake }: Trial): string {
  const truths = figures.map(
    ({ subject, planted }) => `${subject.key} = ${subject.value}${planted ? ' (planted)' : ''}`,
  );
  const readings = checked.map((figure) => `${figure.text} → ${figure.fact?.key ?? 'unsupported'}`);
  const verdict = mistake ? `Not caught, ${mistake.name}` : 'Marked';
  return `${verdict}: ${text}\n    true: ${truths.join('; ')}\n    read: ${readings.join('; ')}`;
}
