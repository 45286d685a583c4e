import type { Transaction } from '../database.ts';
import { Prisma } from '../generated/prisma/client.ts';

interface Rows {
  BacktestDecision: Prisma.BacktestDecisionCreateManyInput;
  BacktestEntry: Prisma.BacktestEntryCreateManyInput;
  BacktestMark: Prisma.BacktestMarkCreateManyInput;
}

/** One parameter for all the rows, where `createMany` would plan and bind every cell. No column gets its default. */
export async function insertRows<Table extends keyof Rows>(
  transaction: Transaction,
  table: Table,
  rows: readonly Rows[Table][],
): Promise<void> {
  if (rows.length === 0) return;
  const name = Prisma.raw(`"${table}"`);
  await transaction.$executeRaw`
    INSERT INTO ${name} SELECT * FROM json_populate_recordset(NULL::${name}, ${JSON.stringify(rows)}::text::json)`;
}
