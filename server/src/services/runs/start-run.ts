import { toColumn } from '../../db/columns.ts';
import type { Transaction } from '../../db/database.ts';
import type { Run as RunRow } from '../../db/generated/prisma/client.ts';
import { enqueue } from '../../db/queue.ts';
import { runFrom } from '../../db/runs/run-rows.ts';
import type { Depth, Outlook } from '../../domain/decisions/depths.ts';
import { dayToExplain } from '../../domain/moves/day-to-explain.ts';
import { checkAsOf, checkHasPrices, checkSymbolCount } from '../../domain/runs/request-checks.ts';
import type { Run } from '../../domain/runs/run.ts';
import type { Day } from '../../domain/time/day.ts';
import type { Instant } from '../../domain/time/instant.ts';
import { engineOf } from '../../settings/model-endpoints.ts';
import { checkPriced } from '../cost/estimate-run.ts';
import type { Desk } from '../desk.ts';
import { startIncognito } from '../incognito/start-incognito.ts';
import { personaKeysFor } from '../newsroom/choices.ts';
import { checkSymbols, requireHistory } from './check-symbols.ts';

export type StartNeeds = Pick<
  Desk,
  | 'prisma'
  | 'queue'
  | 'market'
  | 'privateMarket'
  | 'hostedResearch'
  | 'incognito'
  | 'models'
  | 'clock'
  | 'practice'
  | 'settings'
  | 'logger'
>;

/** What is settled before a run starts. */
export type RunTerms = Pick<
  Run,
  'request' | 'symbols' | 'asOf' | 'replay' | 'practice' | 'fresh' | 'retryOfId'
>;

/** Where it differs from a trader's own request, in the present practice if there is one. */
export type RunOrigin = Partial<Pick<RunRow, 'purpose' | 'moveId' | 'practiceId'>>;

/** With its job, in the caller's transaction. */
export async function storeRun(
  needs: Pick<StartNeeds, 'queue' | 'models' | 'settings' | 'practice'>,
  transaction: Transaction,
  ownerId: string,
  terms: RunTerms,
  origin: RunOrigin = {},
): Promise<Run> {
  const { queue, models, settings } = needs;
  const { request, symbols, asOf, replay, practice, fresh, retryOfId } = terms;
  checkPriced(models, request);
  const ofKind =
    request.kind === 'EXPLAIN'
      ? { ...request, date: toColumn(request.date) }
      : { ...request, personaKeys: [] };
  const data = {
    ...ofKind,
    practiceId: needs.practice?.id,
    ...origin,
    ownerId,
    symbols,
    asOf: toColumn(asOf),
    replay,
    practice,
    fresh,
    retryOfId,
    engine: engineOf(settings),
  };
  const row = await transaction.run.create({ data });
  await enqueue(queue, transaction, 'runs', row.id);
  return runFrom(row);
}

export function storeAndEnqueue(
  needs: StartNeeds,
  ownerId: string,
  terms: RunTerms,
  origin?: RunOrigin,
): Promise<Run> {
  return needs.prisma.$transaction((transaction) =>
    storeRun(needs, transaction, ownerId, terms, origin),
  );
}

function firstTry({ practice }: StartNeeds, fresh: boolean) {
  return { fresh, retryOfId: null, practice: practice !== null };
}

export async function startExplain(
  needs: StartNeeds,
  ownerId: string,
  input: { symbol: string; date: Day | null; personas: readonly string[] | null; fresh: boolean },
): Promise<Run> {
  const personaKeys = await personaKeysFor(needs.prisma, input.personas);
  const history = await requireHistory(needs.market, input.symbol);
  const now = needs.clock.now();
  return storeAndEnqueue(needs, ownerId, {
    ...firstTry(needs, input.fresh),
    request: { kind: 'EXPLAIN', date: dayToExplain(history, input.date, now), personaKeys },
    symbols: [history.instrument.symbol],
    asOf: now,
    replay: false,
  });
}

export async function startAnalysis(
  needs: StartNeeds,
  ownerId: string,
  input: {
    symbols: readonly string[];
    depth: Depth;
    outlook: Outlook;
    asOf: Instant | null;
    fresh: boolean;
    incognito: boolean;
  },
): Promise<Run> {
  const now = needs.clock.now();
  const asOf = input.asOf ?? now;
  checkSymbolCount(input.symbols);
  checkAsOf(asOf, now);
  const market = input.incognito ? needs.privateMarket() : needs.market;
  const terms: RunTerms = {
    ...firstTry(needs, input.fresh),
    request: { kind: 'ANALYZE', depth: input.depth, outlook: input.outlook },
    symbols: await checkSymbols(market, input.symbols, (history) => checkHasPrices(history, asOf)),
    asOf,
    replay: input.asOf !== null,
  };
  return input.incognito
    ? startIncognito({ ...needs, market }, ownerId, terms)
    : storeAndEnqueue(needs, ownerId, terms);
}
