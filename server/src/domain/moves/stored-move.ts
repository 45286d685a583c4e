import type { Fact } from '../facts/fact.ts';
import { articleFacts, moveFacts, priceFacts } from '../figures/move-facts.ts';
import type { MeasuredMove, MoveAttribution } from './move.ts';
import { moverFacts, ofOneDay } from './story.ts';

/** A move as it now stands. */
export interface StoredMove {
  id: string;
  move: MeasuredMove;
  /** Null on an ordinary day, and until the cause has been sought. */
  attribution: MoveAttribution | null;
  /** Where it leads the market's story, the movers that prose may name, biggest first. */
  movers?: MeasuredMove[];
  /** Every move of that story. */
  members?: MeasuredMove[];
}

/** All that shared prose about the move may quote. Nothing of a trader's is among it. */
export function factsOf({ move, attribution, movers = [] }: Omit<StoredMove, 'id'>): Fact[] {
  return [
    ...moveFacts(move),
    ...(attribution ? articleFacts(move, attribution) : []),
    ...moverFacts(movers),
  ];
}

/** A post may state more, since its check knows an amount's role and whose a change is. */
export function postFactsOf(stored: Omit<StoredMove, 'id'>): Fact[] {
  const movers = stored.members ? ofOneDay(stored.members) : stored.movers;
  return [...factsOf({ ...stored, movers }), ...priceFacts(stored.move)];
}
