import { pino } from 'pino';
import { openDatabase } from '../../src/db/database.ts';
import { ensureProfiles } from '../../src/services/users/profiles.ts';
import { History } from './history.ts';
import type { Happening, Journal } from './journal.ts';

export const seedsUpTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

/** Plays histories one after another on a database of its own, which it empties of orders. */
export async function openSimulation(location: { url: string | null; dataDir: string }) {
  const database = await openDatabase(location, pino({ level: 'silent' }));
  const { prisma } = database;
  const ownerId = (await ensureProfiles(prisma)).OWNER.id;
  return {
    async play(seed: number): Promise<Journal> {
      await prisma.paperAccount.deleteMany();
      await prisma.run.deleteMany();
      await prisma.eventStream.deleteMany();
      const history = new History(prisma, ownerId, seed);
      await history.play();
      return history.journal;
    },
    close: () => database.close(),
  };
}

export type Simulation = Awaited<ReturnType<typeof openSimulation>>;

/** Null for a history that broke no rule. */
export function failureOf(seed: number, { breaches }: Journal): string | null {
  if (breaches.size === 0) return null;
  const found = [...breaches].map(([kind, detail]) => `${kind} (${detail})`).join('; ');
  return `Seed ${seed}: ${found}. See each step with: ORDER_SEEDS=${seed} pnpm test order-simulation.test`;
}

export function totalOf(journals: readonly Journal[], happening: Happening): number {
  return journals.reduce((total, { counts }) => total + (counts.get(happening) ?? 0), 0);
}
