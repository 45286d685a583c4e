import { readCountedImports } from '../../db/imports/import-rows.ts';
import { readKnownTrades } from '../../db/imports/known-trades.ts';
import { readIsinListings } from '../../db/trades/isin-listings.ts';
import { COUNTS } from '../../db/trades/trade-rows.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';
import { respellAccounts } from '../../domain/imports/account-spelling.ts';
import { sortOutDuplicates, type Sorted } from '../../domain/imports/duplicates.ts';
import { FILE_TOO_LARGE, MAX_FILE_BYTES, MAX_FILE_ROWS } from '../../domain/imports/limits.ts';
import type { FileReading, ReadingChoices } from '../../domain/imports/reading.ts';
import { checkedAccount, checkedTimeZone } from '../../domain/trades/checked-trade.ts';
import { symbolFinder } from '../../domain/trades/isin-listings.ts';
import { paced } from '../../ports/pace.ts';
import type { Desk } from '../desk.ts';
import { timeZoneOf } from '../users/preferences.ts';
import type { Report } from './running-imports.ts';

export type Upload = Pick<File, 'name' | 'size' | 'arrayBuffer'>;

export interface ImportRequest {
  file: Upload;
  choices: ReadingChoices;
  progressKey: string | null;
}

export interface ImportPlan extends Sorted {
  /** The imports that counted when it was made. */
  importIds: string[];
}

export async function readUpload(
  { prisma, readTradeFile }: Pick<Desk, 'prisma' | 'readTradeFile'>,
  ownerId: string,
  { file, choices }: ImportRequest,
  report: Report,
): Promise<FileReading> {
  if (file.size > MAX_FILE_BYTES) throw new RefusedError(FILE_TOO_LARGE);
  const { timeZone, account } = choices;
  const checked = {
    ...choices,
    timeZone: timeZone === null ? null : checkedTimeZone(timeZone),
    account: account === null ? null : checkedAccount(account),
  };
  const owner = await prisma.user.findUniqueOrThrow({ where: { id: ownerId } });
  report('READING', 0);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const reading = await readTradeFile({ name: file.name, bytes }, checked, {
    viewerTimeZone: timeZoneOf(owner),
    maxRows: MAX_FILE_ROWS,
    onProgress: (fraction) => report('READING', fraction),
  });
  const held = await prisma.trade.groupBy({ by: ['account'], where: { ownerId, ...COUNTS } });
  const accounts = held.flatMap((group) => group.account ?? []);
  await paced(respellAccounts(reading, accounts));
  const unnamed = reading.trades.filter(({ symbol }) => symbol === null);
  if (unnamed.length > 0) {
    const symbolOf = symbolFinder(await readIsinListings(prisma, ownerId));
    for (const trade of unnamed) trade.symbol = symbolOf(trade);
  }
  return reading;
}

export async function planImport(
  { prisma }: Pick<Desk, 'prisma'>,
  ownerId: string,
  { trades }: FileReading,
  report: Report,
): Promise<ImportPlan> {
  report('COMPARING');
  const importIds = (await readCountedImports(prisma, ownerId)).map(({ id }) => id);
  const known = trades.length === 0 ? [] : await readKnownTrades(prisma, ownerId, importIds);
  return { ...(await paced(sortOutDuplicates(trades, known))), importIds };
}

export function accountsOf({ trades }: FileReading): string[] {
  return [...new Set(trades.map(({ account }) => account))].toSorted();
}
