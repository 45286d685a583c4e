import { z } from 'zod';
import { apiOf } from '../server/test/support/api.ts';
import { serveCandor } from '../server/test/support/candor-process.ts';
import { sharedPath } from '../server/test/support/shared-data.ts';
import { importerOf, manyTrades } from '../server/test/support/trade-files.ts';
import { createDatabase } from './database.ts';
import { rounded, timed, type Measure } from './measure.ts';
import { probed } from './probe.ts';

const SYMBOLS =
  'AAPL ADBE AMD AMZN AVGO BA CAT COST CRM CSCO GOOGL GS HD IBM INTC JPM META MSFT NVDA TSLA'.split(
    ' ',
  );
const [SMALL, MEDIUM, LARGE] = [25_000, 50_000, 100_000];
const PROBE_EVERY_MS = 50;
const PAGE = `query ($after: String) { trades(first: 100, after: $after) {
  totalCount pageInfo { endCursor } nodes { symbol pnl { amount } emotionalTag } } }`;
const pageSchema = z.object({
  totalCount: z.number(),
  pageInfo: z.object({ endCursor: z.string() }),
});

const seconds = (label: string, ms: number, atMost?: number): Measure => ({
  label,
  value: Math.round(ms / 100) / 10,
  unit: 's',
  atMost,
});

function check(what: string, found: unknown, expected: number): void {
  if (found !== expected)
    throw new Error(`${what} gave ${JSON.stringify(found)}, and not ${expected}.`);
}

async function afterwards(
  server: { url: string },
  file: string,
  id: string | undefined,
): Promise<Measure[]> {
  const api = apiOf(server);
  const first = await probed(api, PROBE_EVERY_MS, async () =>
    pageSchema.parse(await api.query(PAGE)),
  );
  check('The journal', first.result.totalCount, LARGE);
  const later = await timed(() => api.query(PAGE, { after: first.result.pageInfo.endCursor }));
  const exported = await probed(api, PROBE_EVERY_MS, async () =>
    z.string().parse(await api.query('{ tradesExport }')),
  );
  check('The export', exported.result.trim().split('\n').length - 1, LARGE);
  const again = await probed(api, PROBE_EVERY_MS, () => importerOf(server).preview(file));
  check('The preview', again.result.duplicates, LARGE);
  const undo = `mutation { tradesImportUndo(input: { id: "${id}" }) { ... on TradeImportDeletion { removed } } }`;
  const undone = await probed(api, PROBE_EVERY_MS, async () =>
    z.object({ removed: z.number() }).parse(await api.query(undo)),
  );
  check('The undo', undone.result.removed, LARGE);
  const worstMs = Math.max(...[first, exported, again, undone].map((each) => each.worstMs));
  return [
    { label: 'First page of trades afterwards', value: rounded(first.ms), unit: 'ms' },
    { label: 'A later page', value: rounded(later.ms), unit: 'ms' },
    seconds('Export', exported.ms),
    seconds('Preview of the same file, all duplicates', again.ms),
    seconds('Undo', undone.ms),
    { label: 'Worst wait of another query during those', value: Math.round(worstMs), unit: 'ms' },
  ];
}

/** Into a new database, through the built server in a process of its own. */
async function importOf(rows: number) {
  const database = await createDatabase('PGlite');
  const server = await serveCandor({
    ...database.environment,
    MARKET_DATA_DIR: sharedPath('market'),
  });
  try {
    const file = manyTrades(rows, SYMBOLS);
    const { result, ms, worstMs } = await probed(apiOf(server), PROBE_EVERY_MS, () =>
      importerOf(server).add(file),
    );
    check('The import', result.added ?? result.message, rows);
    return {
      ms,
      worstMs,
      afterwards: rows === LARGE ? await afterwards(server, file, result.id) : [],
    };
  } finally {
    await server.kill('SIGKILL');
    await database.drop();
  }
}

export async function importSuite(): Promise<Measure[]> {
  const [small, medium, large] = [
    await importOf(SMALL),
    await importOf(MEDIUM),
    await importOf(LARGE),
  ];
  const growth = large.ms / LARGE / (small.ms / SMALL);
  return [
    seconds('25,000 rows', small.ms),
    seconds('50,000 rows', medium.ms),
    seconds('100,000 rows', large.ms, 40),
    {
      label: 'Time for a row at 100,000, against 25,000',
      value: Math.round(100 * growth) / 100,
      unit: 'times',
      atMost: 1.25,
    },
    {
      label: 'Worst wait of another query during an import',
      value: Math.round(Math.max(small.worstMs, medium.worstMs, large.worstMs)),
      unit: 'ms',
      atMost: 1000,
    },
    ...large.afterwards,
  ];
}
