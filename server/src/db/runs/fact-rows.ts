import type { Fact } from '../../domain/facts/fact.ts';
import type { Transaction } from '../database.ts';

/** After those that the symbol already has. One parameter, since Prisma is slow to bind some 800. */
export async function saveFacts(
  transaction: Transaction,
  runId: string,
  symbol: string,
  facts: readonly Fact[],
): Promise<void> {
  const rows = JSON.stringify(
    facts.map((fact, rank) => ({ ...fact, rank, asOf: new Date(fact.asOf) })),
  );
  await transaction.$executeRaw`
    INSERT INTO "Fact" ("runId", symbol, rank, key, topic, label, unit, value, currency, text, url, source, "asOf", stale)
    SELECT ${runId}, ${symbol}, rank + (SELECT count(*) FROM "Fact" WHERE "runId" = ${runId} AND symbol = ${symbol}),
      key, topic, label, unit, value, currency, text, url, source, "asOf", stale
    FROM json_populate_recordset(NULL::"Fact", ${rows}::json)`;
}
