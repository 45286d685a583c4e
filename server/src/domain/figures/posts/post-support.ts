import type { Fact } from '../../facts/fact.ts';
import { isAddedFact } from '../added-facts.ts';
import type { ClaimSubject } from '../claim-subject.ts';
import { plainText } from '../plain-text.ts';
import { isGeneral, termsIn } from '../subjects.ts';
import { supportFor } from '../support.ts';
import type { WrittenFigure } from '../written-figures.ts';
import { otherTimeOf } from './other-times.ts';
import { ownFacts, priceKeyOf, sharesIn, type Statement } from './own-facts.ts';
import type { PostGrounds } from './post-figures.ts';
import { sourceFilter, speaksOf } from './sources.ts';

/**
 * MEASURED: it is said of a measured change or close, and is not that. UNMATCHED: no fact supports
 * it for what it is said of. UNFINISHED: it tells of a close while the session is open.
 */
export type Fault = 'UNMATCHED' | 'MEASURED' | 'DIRECTION' | 'DATE' | 'UNFINISHED';

interface Verdict {
  fact: Fact | null;
  fault: Fault | null;
  meant: Fact | null;
}

/** "5% of its staff" is a share of something, and "5% of its value" a move. */
const PART_OF = /^ of (?!(?:its |their |the )?(?:\S+ )?(?:value|cap|worth|price)|z)/u;
const NEGATED = /(?:\bnot|n't|\bnever) (?!just|only)(?:[a-z]+ )?$/u;
/** No price is written in millions. */
const LARGEST_PRICE_SCALE = 1000;

const isText = ({ unit }: Fact) => unit === 'TEXT';
const isChange = ({ unit }: Fact) => unit === 'CHANGE';
const says = (fact: Fact, pattern: RegExp) => pattern.test(plainText(fact.text ?? ''));
const isSpecific = (subjects: ClaimSubject['named']) => subjects.some((one) => !isGeneral(one));
const isPercent = ({ unit }: WrittenFigure) => unit === 'PERCENT' || unit === 'POINTS';

function opposes({ written, claim }: Statement, value: number | null): boolean {
  return [claim.direction, written.sign].some((sign) => sign * (value ?? 0) < 0);
}

function among(facts: readonly Fact[], { written, claim, said, owner, role }: Statement): Verdict {
  const fact = supportFor(written, claim, said, facts, sourceFilter(written, owner, role));
  return { fact, fault: fact ? null : 'UNMATCHED', meant: null };
}

/** No article and no added fact can stand in for what was measured. */
function against(meant: Fact, statement: Statement): Verdict {
  const { written, claim, said } = statement;
  if ((isChange(meant) || statement.role === 'BY') && opposes(statement, meant.value))
    return { fact: null, fault: 'DIRECTION', meant };
  const plainly: ClaimSubject = {
    ...said,
    named: ['change', 'close'],
    markets: [],
    mentionedMarkets: ['broad', 'tech'],
  };
  const fact = NEGATED.test(claim.opening) ? null : supportFor(written, claim, plainly, [meant]);
  return { fact, fault: fact ? null : 'MEASURED', meant };
}

function speakingOf(word: string, facts: readonly Fact[]): Fact[] {
  return facts.filter((fact) => isText(fact) && speaksOf(fact.text ?? '', word));
}

function ofAnotherTime(statement: Statement, { move, facts }: PostGrounds): Verdict | null {
  const time = otherTimeOf(statement.claim);
  if (!time) return null;
  const isFlip = time.isSameDay && opposes(statement, move.statistics.change);
  const sources = facts.filter(
    (fact) => isText(fact) && says(fact, time.source) && !(isFlip && isAddedFact(fact)),
  );
  // Where prices are missing, the move itself took several days.
  const own = move.statistics.gapSince === null ? [] : facts.filter(({ key }) => key === 'change');
  return among([...own, ...sources], statement);
}

/** An amount that is said of the instrument. In a role that was measured, it must be that price. */
function ofPrice(statement: Statement, grounds: PostGrounds): Verdict {
  const { written, said, role } = statement;
  const priceKey = role && priceKeyOf(statement, grounds);
  const meant = grounds.facts.find(({ key }) => key === priceKey);
  // "Fell 17" may have lost its per cent sign.
  const lacksUnit = role === 'BY' && written.unit === 'NONE' && written.decimals === 0;
  const isPrice =
    written.scale <= LARGEST_PRICE_SCALE && !lacksUnit && !(said.isFirm && isSpecific(said.named));
  return meant && isPrice
    ? against(meant, statement)
    : among(ownFacts(statement, grounds), statement);
}

function ofMeasured(key: string, statement: Statement, grounds: PostGrounds): Verdict {
  const { written, claim } = statement;
  const { facts } = grounds;
  const known = (wanted: string) =>
    facts.find((fact) => fact.key === wanted && fact.value !== null);
  // Where the instrument is the market itself, it has no benchmark.
  const meant = known(key) ?? (key === 'benchmarkChange' ? known('gauge.change') : undefined);
  const isOwn = key === 'change' || meant?.key === 'gauge.change';
  const isLevel = written.unit === 'POINTS' && known('close')?.unit === 'NUMBER';
  if (!isPercent(written) || (isOwn && isLevel))
    return isOwn ? ofPrice(statement, grounds) : among(facts.filter(isText), statement);
  // A yield's level is a percentage too, as an index's is in points.
  const level =
    isOwn &&
    /\b(?:at|to|of) $/u.test(claim.opening) &&
    among(
      facts.filter((fact) => fact.key.endsWith('close')),
      statement,
    );
  if (level && level.fact) return level;
  const share = among(sharesIn(statement, facts), statement);
  if (share.fact) return share;
  const isOfThing =
    PART_OF.test(claim.ending) ||
    termsIn(claim.ending.split(' ', 3).join(' ')).some(
      ({ start, subjects }) => start === 1 && !isGeneral(subjects[0]),
    );
  if (!meant || isOfThing) return among(facts.filter(isText), statement);
  return ofAnotherTime(statement, grounds) ?? against(meant, statement);
}

function ofUnsaid(isAdrift: boolean, statement: Statement, grounds: PostGrounds): Verdict {
  const { written, claim, said } = statement;
  const facts = ownFacts(statement, grounds);
  if (!isPercent(written)) return among(facts, statement);
  if ((said.isFirm && isSpecific(said.named)) || PART_OF.test(claim.ending))
    return among(
      facts.filter(({ key }) => !key.endsWith('change')),
      statement,
    );
  const timed = ofAnotherTime(statement, grounds);
  if (timed) return timed;
  const change = facts.find(({ key }) => key === 'change');
  if (!change || !opposes(statement, change.value)) return among(facts, statement);
  const readsAsMove =
    !isSpecific(said.mentioned) &&
    (isAdrift ||
      said.named.length > 0 ||
      /\b(?:day|session|today)\b/u.test(claim.opening + claim.ending));
  const verdict = among(
    facts.filter((fact) => fact !== change && !(readsAsMove && isAddedFact(fact))),
    statement,
  );
  return verdict.fact ? verdict : { fact: null, fault: 'DIRECTION', meant: change };
}

/** The fact that supports a post's figure for what it is said of, or else what is wrong with it. */
export function judge(statement: Statement, grounds: PostGrounds): Verdict {
  const { owner } = statement;
  const { facts, move } = grounds;
  switch (owner.kind) {
    case 'MEASURED':
      return ofMeasured(owner.key, statement, grounds);
    case 'UNSAID':
      return ofUnsaid(owner.isAdrift, statement, grounds);
    case 'THING': {
      const isGauge =
        facts.some(({ key }) => key === 'gauge.change') &&
        /^(?:yields?|vix|volatility|rates)$/u.test(owner.word);
      if (isGauge) return ofMeasured('change', statement, grounds);
      const numbers = ownFacts(statement, grounds).filter(
        (fact) => !isText(fact) && !isChange(fact),
      );
      return among([...numbers, ...speakingOf(owner.word, facts)], statement);
    }
    case 'STRANGER': {
      const { name, symbol } = move.instrument;
      // With no name on record, any name may be the instrument's.
      const mayBeOwn =
        name === symbol
          ? !owner.isTicker
          : name.toLowerCase().split(/\W+/u).includes(owner.word.toLowerCase());
      const sourced = among(
        speakingOf(
          owner.word,
          facts.filter(
            (fact) =>
              !mayBeOwn || !isAddedFact(fact) || !opposes(statement, move.statistics.change),
          ),
        ),
        statement,
      );
      return mayBeOwn && !sourced.fact ? ofMeasured('change', statement, grounds) : sourced;
    }
  }
}
