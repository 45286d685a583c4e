import type { Transaction } from '../../db/database.ts';
import { underLock } from '../../db/locks.ts';
import { InvalidInputError } from '../../domain/failures/refusals.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import { symbolIn } from '../../domain/market/symbols.ts';
import { storable } from '../../domain/text/outside-text.ts';
import type { Desk } from '../desk.ts';
import { announceNewsroom } from './announce.ts';
import { lookUpSymbols, type RefusedSymbol } from './look-up-symbols.ts';

export const MAX_COVERED = 1000;
const LONGEST_TEXT_SHOWN = 40;
const FULL = `The coverage list is full: it holds at most ${MAX_COVERED} symbols.`;

export interface CoverageAddition {
  added: string[];
  refused: RefusedSymbol[];
}

/** By symbol. It asks no source, so no outage can shorten it. */
export function readCoverage(prisma: Transaction): Promise<Instrument[]> {
  return prisma.instrument.findMany({
    where: { coverage: { isNot: null } },
    orderBy: { symbol: 'asc' },
  });
}

async function coveredSet(prisma: Transaction): Promise<Set<string>> {
  return new Set((await prisma.coverage.findMany()).map(({ symbol }) => symbol));
}

function checkCount({ length }: readonly string[]): void {
  if (length < 1 || length > MAX_COVERED)
    throw new InvalidInputError(`Give from 1 to ${MAX_COVERED} symbols at a time, not ${length}.`);
}

function malformed(typed: readonly string[]): RefusedSymbol[] {
  const shown = typed
    .filter((text) => symbolIn(text) === null)
    .map((text) => storable(text.trim().slice(0, LONGEST_TEXT_SHOWN)));
  return [...new Set(shown)].map((symbol) => ({ symbol, message: 'This is not a symbol.' }));
}

const wellFormed = (typed: readonly string[]) => [
  ...new Set(typed.flatMap((text) => symbolIn(text) ?? [])),
];

async function store(transaction: Transaction, found: Instrument[]): Promise<CoverageAddition> {
  const covered = await coveredSet(transaction);
  // Two spellings can name one instrument.
  const bySymbol = new Map(found.map((instrument) => [instrument.symbol, instrument]));
  const wanted = [...bySymbol.values()].filter(({ symbol }) => !covered.has(symbol));
  const fitting = wanted.slice(0, Math.max(0, MAX_COVERED - covered.size));
  if (fitting.length > 0) {
    await transaction.instrument.createMany({
      data: fitting.map(({ symbol, name, aliases, type, currency, timeZone, sector }) => ({
        symbol,
        name,
        aliases,
        type,
        currency,
        timeZone,
        sector,
      })),
      skipDuplicates: true,
    });
    await transaction.coverage.createMany({ data: fitting.map(({ symbol }) => ({ symbol })) });
    await announceNewsroom(transaction);
  }
  return {
    added: fitting.map(({ symbol }) => symbol),
    refused: wanted.slice(fitting.length).map(({ symbol }) => ({ symbol, message: FULL })),
  };
}

/** One bad symbol costs only itself, so that a long pasted list need not be perfect. */
export async function addToCoverage(
  { prisma, market }: Pick<Desk, 'prisma' | 'market'>,
  typed: readonly string[],
): Promise<CoverageAddition> {
  checkCount(typed);
  const covered = await coveredSet(prisma);
  const answers = await lookUpSymbols(
    market,
    wellFormed(typed).filter((symbol) => !covered.has(symbol)),
  );
  const found = answers.filter((answer) => 'name' in answer);
  const unknown = answers.filter((answer) => 'message' in answer);
  const { added, refused } = await underLock(prisma, 'coverage', (transaction) =>
    store(transaction, found),
  );
  return { added, refused: [...malformed(typed), ...unknown, ...refused] };
}

/** Works while a symbol's source is down, and after it has forgotten the symbol. */
export async function removeFromCoverage(
  { prisma }: Pick<Desk, 'prisma'>,
  typed: readonly string[],
): Promise<void> {
  checkCount(typed);
  await underLock(prisma, 'coverage', async (transaction) => {
    const where = { symbol: { in: wellFormed(typed) } };
    if ((await transaction.coverage.deleteMany({ where })).count > 0)
      await announceNewsroom(transaction);
  });
}
