import type { Fact } from '../../facts/fact.ts';
import type { ClaimSubject } from '../claim-subject.ts';
import type { Claim } from '../claims.ts';
import type { WrittenFigure } from '../written-figures.ts';
import { otherTimeOf } from './other-times.ts';
import type { Owner } from './owner.ts';
import type { PostGrounds } from './post-figures.ts';
import { PRICE_KEYS, type Role } from './roles.ts';

export interface Statement {
  written: WrittenFigure;
  claim: Claim;
  said: ClaimSubject;
  owner: Owner;
  role: Role | null;
}

/** The market's part of a move and what it leaves over are close to the move, and must be called so. */
const SHARE_KEYS = ['abnormalReturn', 'ownChange', 'marketChange'];
const SHARE_WORDS =
  /abnormal|excess|residual|\bown\b|beyond|(?:more|worse|better|further|less) than (?:the|its|z)|relative|(?:out|under)perform|\blag|trail|\bbeat|explain|account(?:s|ed) for|impl(?:y|ie)|\bleft|\bleav|adjust|specific|market's (?:part|share)/u;
const MARKET_WORDS = /market|benchmark|index|s&p/u;

/** Those shares of the move that the clause speaks of. To beat the market is to leave something over. */
export function sharesIn({ said: { clause } }: Statement, facts: readonly Fact[]): Fact[] {
  if (!SHARE_WORDS.test(clause)) return [];
  const sign = Number(/\bbeat|outperform/u.test(clause)) - Number(/underperform/u.test(clause));
  return facts.filter(({ key, value }) => SHARE_KEYS.includes(key) && sign * (value ?? 0) >= 0);
}

/** A fund's price is not the level of the index that it follows. */
function isOfIndexLevel({ said }: Statement, { move }: PostGrounds): boolean {
  const namesOwn = /\bz{2,}\b|\b(?:etf|fund)\b/u.test(said.clause);
  return said.markets.length > 0 && !namesOwn && move.instrument.type !== 'INDEX';
}

/** The key of the one price that may support an amount. With no role, that is the close. */
export function priceKeyOf(statement: Statement, grounds: PostGrounds): string | undefined {
  const { claim, role } = statement;
  if (isOfIndexLevel(statement, grounds)) return undefined;
  const isDayBefore = role === 'FROM' && /^ (?:a|the) day /u.test(claim.ending);
  return otherTimeOf(claim) && !isDayBefore ? undefined : PRICE_KEYS[role ?? 'TO'];
}

/** What may support a figure of the instrument's, or of nothing in particular. */
export function ownFacts(statement: Statement, grounds: PostGrounds): Fact[] {
  const { claim, written } = statement;
  const { facts } = grounds;
  const priceKey = priceKeyOf(statement, grounds);
  const shares = sharesIn(statement, facts);
  const sentence = `${claim.opening} ${claim.ending}`;
  return facts.filter((fact) => {
    const { key } = fact;
    const own = key.replace('gauge.', '');
    if (Object.values(PRICE_KEYS).includes(own))
      return own === priceKey || written.unit === 'PERCENT';
    if (SHARE_KEYS.includes(key)) return shares.includes(fact);
    return key === 'benchmarkChange' ? MARKET_WORDS.test(sentence) : !key.startsWith('mover.');
  });
}
