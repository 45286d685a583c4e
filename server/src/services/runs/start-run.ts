import { toColumn } from '../../db/columns.ts';
import type { Prisma, PrismaClient } from '../../db/generated/prisma/client.ts';
import { enqueueRun, type Queue } from '../../db/queue.ts';
import { runFrom } from '../../db/runs/run-rows.ts';
import type { Depth, Outlook } from '../../domain/decisions/depths.ts';
import { DEFAULT_PERSONA_KEYS } from '../../domain/drafts/personas.ts';
import { dayToExplain } from '../../domain/moves/day-to-explain.ts';
import {
  checkAsOf,
  checkHasPrices,
  checkPersonas,
  checkSymbolCount,
} from '../../domain/runs/request-checks.ts';
import type { Run } from '../../domain/runs/run.ts';
import type { Day } from '../../domain/time/day.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { Clock } from '../../ports/clock.ts';
import type { MarketData } from '../../ports/market-data.ts';
import { FIELDS } from '../../settings/fields.ts';
import { engineOf } from '../../settings/model-endpoints.ts';
import type { Settings } from '../../settings/settings.ts';
import { checkSymbols, requireHistory } from './check-symbols.ts';

export interface StartNeeds {
  prisma: PrismaClient;
  queue: Queue;
  market: MarketData;
  clock: Clock;
  settings: Settings;
}

async function storeAndEnqueue(
  { prisma, queue, settings }: StartNeeds,
  columns: Omit<Prisma.RunCreateManyInput, 'engine' | 'practice'>,
): Promise<Run> {
  const data = {
    ...columns,
    engine: engineOf(settings),
    practice: settings.get(FIELDS.now) !== null,
  };
  return prisma.$transaction(async (transaction) => {
    const row = await transaction.run.create({ data });
    await enqueueRun(queue, transaction, { runId: row.id });
    return runFrom(row);
  });
}

export async function startExplain(
  needs: StartNeeds,
  ownerId: string,
  input: { symbol: string; date: Day | null; personas: readonly string[] | null },
): Promise<Run> {
  const personaKeys = checkPersonas(input.personas ?? DEFAULT_PERSONA_KEYS);
  const history = await requireHistory(needs.market, input.symbol);
  const now = needs.clock.now();
  const date = toColumn(dayToExplain(history, input.date, now));
  const symbols = [history.instrument.symbol];
  return storeAndEnqueue(needs, {
    ownerId,
    kind: 'EXPLAIN',
    symbols,
    asOf: toColumn(now),
    date,
    personaKeys,
  });
}

export async function startAnalysis(
  needs: StartNeeds,
  ownerId: string,
  input: { symbols: readonly string[]; depth: Depth; outlook: Outlook; asOf: Instant | null },
): Promise<Run> {
  const now = needs.clock.now();
  const asOf = input.asOf ?? now;
  checkSymbolCount(input.symbols);
  checkAsOf(asOf, now);
  const symbols = await checkSymbols(needs.market, input.symbols, (history) =>
    checkHasPrices(history, asOf),
  );
  const { depth, outlook } = input;
  const replay = input.asOf !== null;
  return storeAndEnqueue(needs, {
    ownerId,
    kind: 'ANALYZE',
    symbols,
    asOf: toColumn(asOf),
    replay,
    depth,
    outlook,
    personaKeys: [],
  });
}
