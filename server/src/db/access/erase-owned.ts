import type { Transaction } from '../database.ts';
import { OWNED_TABLES } from './owned-tables.ts';

/** All but the tables that stay with the account, or that are seen to apart. */
export async function eraseOwnedRows(transaction: Transaction, userId: string): Promise<void> {
  for (const [table, { whose, erase, signedBy }] of Object.entries(OWNED_TABLES)) {
    if (erase === 'DELETE')
      await transaction.$executeRawUnsafe(`DELETE FROM "${table}" WHERE ${whose}`, userId);
    if (erase === 'UNSIGN')
      await transaction.$executeRawUnsafe(
        `UPDATE "${table}" SET "${signedBy}" = NULL WHERE ${whose}`,
        userId,
      );
  }
}
