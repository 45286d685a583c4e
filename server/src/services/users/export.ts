import { OWNED_TABLES } from '../../db/access/owned-tables.ts';
import { readOwnedRows } from '../../db/access/read-owned.ts';
import type { PrismaClient } from '../../db/generated/prisma/client.ts';

/** All of a user's data as the pieces of one JSON text, with a row on each line. It holds one page at a time. */
export async function* exportData(prisma: PrismaClient, userId: string): AsyncGenerator<string> {
  yield `{"format":1,"exportedAt":"${new Date().toISOString()}","tables":{`;
  let beforeTable = '\n';
  for (const [table, terms] of Object.entries(OWNED_TABLES)) {
    if (terms.only?.length === 0) continue;
    yield `${beforeTable}"${table}":[`;
    let beforeRow = '\n';
    for await (const rows of readOwnedRows(prisma, table, terms, userId)) {
      yield beforeRow + rows.join(',\n');
      beforeRow = ',\n';
    }
    yield ']';
    beforeTable = ',\n';
  }
  yield '\n}}\n';
}
