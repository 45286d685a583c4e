import type { Work } from '../work/work.ts';
import type { FileReading } from './reading.ts';

/**
 * Letter case makes no difference to a fingerprint, so it must make none to where a trade goes.
 * Writes the record's spelling of each account, or else the file's first, into the reading.
 */
export function* respellAccounts(
  { trades, splits }: FileReading,
  accounts: readonly string[],
): Work<void> {
  const exact = new Set(accounts);
  const spellings = new Map(accounts.map((account) => [account.toLowerCase(), account]));
  for (const row of [...trades, ...splits]) {
    if (!exact.has(row.account)) {
      const key = row.account.toLowerCase();
      row.account = spellings.get(key) ?? row.account;
      spellings.set(key, row.account);
    }
    yield;
  }
}
