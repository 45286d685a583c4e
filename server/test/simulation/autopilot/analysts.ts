import type { PrismaClient, Run } from '../../../src/db/generated/prisma/client.ts';
import { saveInstrument } from '../../../src/db/market/instrument-rows.ts';
import { markEnded } from '../../../src/services/runs/run-status.ts';
import type { Dice } from '../dice.ts';
import type { World } from './world.ts';

const ACTIONS = ['BUY', 'BUY', 'BUY', 'HOLD', 'SELL'] as const;

/**
 * Stands in for the pipeline, and is wilder than it: it buys what is held, sells what is not, and
 * may fail with its decisions already stored.
 */
export async function decideByDice(
  { prisma, world, dice }: { prisma: PrismaClient; world: World; dice: Dice },
  run: Run,
): Promise<void> {
  const { id: runId, ownerId, asOf, symbols } = run;
  const failed = symbols.filter((symbol) => world.unavailable.has(symbol));
  const whole = failed.length === symbols.length;
  const decided = whole ? symbols : symbols.filter((symbol) => !failed.includes(symbol));
  const known = await prisma.instrument.findMany({ select: { symbol: true } });
  for (const symbol of decided.filter((one) => !known.some((row) => row.symbol === one)))
    await saveInstrument(prisma, world.historyOf(symbol).instrument);
  await prisma.decision.createMany({
    data: decided.map((symbol) => {
      const [action, price] = [dice.pick(ACTIONS), world.exchange.priceOf(symbol)];
      return {
        runId,
        ownerId,
        asOf,
        symbol,
        currency: 'USD',
        price: price.toFixed(),
        priceDate: new Date(world.historyOf(symbol).bars.at(-1)?.date ?? ''),
        stop: action === 'BUY' ? price.times(dice.between(0.96, 0.995)).toFixed(2) : null,
        managerAction: action,
        finalAction: action,
        confidence: dice.whole(38, 83) / 100,
        finalSize: action === 'HOLD' ? null : dice.whole(6, action === 'BUY' ? 10 : 20) / 100,
        thesis: 'The dice say so.',
      };
    }),
  });
  await markEnded(prisma, run, {
    status: whole ? 'FAILED' : 'COMPLETED',
    failures: failed.map((symbol) => ({ symbol, message: 'The source is down.' })),
  });
}

/** Best first. */
export function rankByDice(dice: Dice, symbols: readonly string[]): string[] {
  const scored = symbols.map((symbol) => ({ symbol, score: dice.between(0, 1) }));
  return scored
    .toSorted((one, other) => other.score - one.score)
    .slice(0, dice.whole(4, symbols.length))
    .map(({ symbol }) => symbol);
}
