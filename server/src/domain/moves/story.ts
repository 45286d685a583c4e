import type { Fact } from '../facts/fact.ts';
import { factWriter } from '../facts/fact-writer.ts';
import { storedName } from '../facts/name-facts.ts';
import { measuredAt } from '../figures/move-facts.ts';
import { benchmarkOf, DEMO_GAUGES, isYield } from '../market/benchmarks.ts';
import { exchangeOf } from '../market/exchanges.ts';
import { isSimulated, type Instrument } from '../market/instrument.ts';
import type { EvidenceStrength, MeasuredMove, MoveCause } from './move.ts';

/** As many as a post or a card has room for. */
export const NAMED_MOVERS = 5;

/** The benchmark whose unusual day the instrument's can be a part of; null for that benchmark itself. */
export function storyLeadOf(instrument: Instrument): string | null {
  const { symbol } = instrument;
  // An index is measured against nothing, and still belongs to its market.
  const ofMarket = isSimulated(symbol) ? DEMO_GAUGES.broadIndex : exchangeOf(instrument)?.benchmark;
  const lead = benchmarkOf(instrument) ?? ofMarket ?? null;
  return lead === symbol ? null : lead;
}

export interface StoryCandidate {
  isAnomaly: boolean;
  change: number;
  /** Null until it has been sought. */
  cause: MoveCause | null;
  strength: EvidenceStrength | null;
  followsEarnings: boolean;
}

/**
 * Going the market's way is enough: on such a day a stock often falls further than its beta says,
 * with no news of its own.
 */
export function joinsStory(
  move: StoryCandidate,
  lead: Pick<StoryCandidate, 'isAnomaly' | 'change'>,
): boolean {
  if (!move.isAnomaly || !lead.isAnomaly) return false;
  if (move.cause === 'MARKET') return true;
  const hasOwnNews =
    move.cause === 'COMPANY_NEWS' && (move.strength === 'STRONG' || move.followsEarnings);
  return !hasOwnNews && Math.sign(move.change) === Math.sign(lead.change);
}

/** Largest change first. Gauges come last, or the volatility index would head every list. */
export function biggestFirst<Move>(
  moves: readonly Move[],
  read: (move: Move) => { instrument: Instrument; change: number },
): Move[] {
  return moves
    .map((move) => ({ move, ...read(move) }))
    .toSorted(
      (one, other) =>
        Number(isGauge(one.instrument)) - Number(isGauge(other.instrument)) ||
        Math.abs(other.change) - Math.abs(one.change) ||
        one.instrument.symbol.localeCompare(other.instrument.symbol),
    )
    .map(({ move }) => move);
}

function isGauge(instrument: Instrument): boolean {
  return instrument.type === 'INDEX' || isYield(instrument);
}

/** A change over several sessions is not that day's. */
export function ofOneDay(members: readonly MeasuredMove[]): MeasuredMove[] {
  return members.filter(
    ({ instrument, statistics }) => !isGauge(instrument) && statistics.gapSince === null,
  );
}

/** Those that the story's writers are told of. */
export function namedMovers(members: readonly MeasuredMove[]): MeasuredMove[] {
  return biggestFirst(ofOneDay(members), ({ instrument, statistics }) => ({
    instrument,
    change: statistics.change,
  })).slice(0, NAMED_MOVERS);
}

export function moverFacts(movers: readonly MeasuredMove[]): Fact[] {
  return movers.map((mover) => {
    const { instrument, statistics, source, stale } = mover;
    return factWriter('MOVE', { source, asOf: measuredAt(mover), stale }).figure(
      `mover.${instrument.symbol}`,
      `${storedName(instrument.name)} (${instrument.symbol}) change`,
      'CHANGE',
      statistics.change,
    );
  });
}
