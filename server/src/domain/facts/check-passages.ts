import { withBenchmarkAsMarket } from '../figures/benchmark-name.ts';
import { checkFigures, type CheckedFigure } from '../figures/check-figures.ts';
import type { Fact } from './fact.ts';
import { isPassedOverFact } from './forecast-facts.ts';
import { isNamesFact, withoutNames } from './name-facts.ts';

/** Pieces of prose, each by the name of its field. */
export type Passages = Record<string, string>;

export type FieldFigure<Known extends Fact> = CheckedFigure<Known> & { field: string };

/**
 * Confidences and sizes are round numbers, and so are invented figures: a confidence of 0.7 must
 * not excuse "sales grew 70%". Such a proposal counts only near a word for it. By its key's prefix.
 */
const CUES: Record<string, RegExp> = {
  confidence:
    /confiden|convict|probab|chance|odds|likel|certain|\bsure\b|bullish|bearish|neutral/iu,
  strength: /strength|strong|weak|scor|\brat(?:e[sd]|ing)\b|judge/iu,
  // A flag's own limits are round numbers too. What it says of the market is among the facts already.
  riskFlags: /\b(?:budget|cap|capped|limit|gate|allow(?:s|ed)?|cut from|least cash)\b/iu,
  size: /\bsiz(?:e|ing)|position|equity|portfolio|account|allocat|weight|stake|exposure|\b(?:buy|sell|add|trim|cut)\b/iu,
};
/** About a clause on each side. */
const CUE_REACH_CHARACTERS = 60;
const SENTENCE_END = /[.!?]\s|\n/u;

/** Every figure of every passage, each with its fact, else its proposal, else null. */
export function checkPassages<Known extends Fact>(
  passages: Passages,
  known: readonly Known[],
): FieldFigure<Known>[] {
  const facts = known.filter(
    (fact) => fact.topic !== 'PROPOSAL' && !isNamesFact(fact) && !isPassedOverFact(fact),
  );
  const proposals = known.filter(({ topic }) => topic === 'PROPOSAL');
  return Object.entries(passages).flatMap(([field, written]) => {
    const text = withBenchmarkAsMarket(withoutNames(written, known), known);
    // A condition's own level is a proposal even where it equals a fact, such as an average.
    const own = proposals.filter(({ key }) => key === field);
    const supportIn = supportFinder<Known>(text);
    return checkFigures(text, facts).map((figure) => {
      const fact =
        supportIn(own, figure) ??
        figure.fact ??
        supportIn(spokenOf(proposals, text, figure), figure);
      return { ...figure, text: written.slice(figure.start, figure.end), field, fact };
    });
  });
}

/** Reads the text once for each set of candidates, however many figures ask. */
function supportFinder<Known extends Fact>(text: string) {
  const readings = new Map<string, CheckedFigure<Known>[]>([['', []]]);
  return (candidates: readonly Known[], { start }: CheckedFigure): Known | null => {
    const keys = candidates.map(({ key }) => key).join();
    const figures = readings.get(keys) ?? checkFigures(text, candidates);
    readings.set(keys, figures);
    return figures.find((figure) => figure.start === start)?.fact ?? null;
  };
}

function spokenOf<Known extends Fact>(
  proposals: readonly Known[],
  text: string,
  { start, end }: CheckedFigure,
): Known[] {
  const before = text.slice(Math.max(0, start - CUE_REACH_CHARACTERS), start).split(SENTENCE_END);
  const after = text.slice(end, end + CUE_REACH_CHARACTERS).split(SENTENCE_END);
  const around = `${before.at(-1)} ${after[0]}`;
  return proposals.filter(({ key }) => CUES[key.split('.')[0] ?? '']?.test(around) ?? true);
}
