import type { Fact, FactUnit } from '../../server/src/domain/facts/fact.ts';
import type { Dice } from '../../server/test/simulation/dice.ts';

/** What a figure in a sentence speaks of. */
export interface Subject {
  key: string;
  unit: FactUnit;
  value: number;
  /** Every value that would make the words true. Words that name no one fact have several. */
  meanings: number[];
  /** The rest of the headline that holds the figure. */
  headline?: { before: string; after: string };
}

export const PRICE_LEVEL =
  /^(close|sma\d+|bollinger\w+|year(High|Low)|forecastPrice|noise(Low|High))$/;

/** Only figures that can be read one way: plain dollars or per cent, unsigned, and in no range. */
const HEADLINE_FIGURE =
  /(?<=^|\s)(\$?)(\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?)(%| ?(?:trillion|billion|million|bln|bn|mln|[TBMK])\b)?(?=[,.:;?]?(?:\s|$))/gi;
const SCALES: Record<string, number> = { '%': 0.01, k: 1e3, m: 1e6, b: 1e9, t: 1e12 };

export function figureSubjects(facts: readonly Fact[]): Subject[] {
  return facts.flatMap(({ key, unit, value }) =>
    value ? [{ key, unit, value, meanings: [value] }] : [],
  );
}

function headlineSubjects({ key, topic, text }: Fact): Subject[] {
  if (topic !== 'NEWS' || text === null) return [];
  return [...text.matchAll(HEADLINE_FIGURE)].flatMap((match): Subject[] => {
    const [whole, dollar, digits = '', suffix = ''] = match;
    const scale = SCALES[suffix.trim().charAt(0).toLowerCase()] ?? 1;
    const value = Number(digits.replaceAll(',', '')) * scale;
    if (value === 0 || (dollar === '$') === (suffix === '%')) return [];
    const headline = {
      before: text.slice(0, match.index),
      after: text.slice(match.index + whole.length),
    };
    return [{ key, unit: dollar ? 'MONEY' : 'FRACTION', value, meanings: [value], headline }];
  });
}

/** A slot names a fact's key, or `level`, `headline`, `newsMoney` or `newsPercent` for any such. */
export function subjectOf(name: string, facts: readonly Fact[], dice: Dice): Subject | null {
  const choices = choicesFor(name, facts);
  if (choices.length === 0) return null;
  const subject = dice.pick(choices);
  if (name === 'headline') return subject;
  return { ...subject, headline: undefined, meanings: choices.map(({ value }) => value) };
}

function choicesFor(name: string, facts: readonly Fact[]): Subject[] {
  if (name === 'level') return figureSubjects(facts.filter(({ key }) => PRICE_LEVEL.test(key)));
  if (name === 'headline') return facts.flatMap(headlineSubjects);
  if (name === 'newsMoney' || name === 'newsPercent') {
    const wanted = name === 'newsMoney' ? 'MONEY' : 'FRACTION';
    return facts.flatMap(headlineSubjects).filter(({ unit }) => unit === wanted);
  }
  return figureSubjects(facts.filter(({ key }) => key === name));
}
