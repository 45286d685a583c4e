import { isDeepStrictEqual } from 'node:util';
import type { PaperAccount } from '../../db/generated/prisma/client.ts';
import { readCountingOrders, underOrderLock } from '../../db/orders/order-rows.ts';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import type { BrokerAccount, BrokerKind } from '../../domain/orders/account.ts';
import { openBuysOf, type Standing } from '../../domain/orders/commitments.ts';
import { describeForeign } from '../../domain/orders/drift.ts';
import type { OrderDesk } from './order-desk.ts';
import { announceAccounts, brokerOf, presentAccount, startOfAccountDay } from './paper-accounts.ts';
import { placeDueStops } from './protective-stops.ts';
import { refreshOrders, settleMissing } from './refresh-orders.ts';
import { replaceAccount } from './replace-account.ts';

/** An account fresh from its broker. `row.version` is the one before that read. */
export interface Reading extends Pick<Standing, 'account' | 'foreign'> {
  row: PaperAccount;
}

export interface AccountView extends BrokerAccount {
  broker: BrokerKind;
  /** What open buys may yet spend, in USD. */
  openBuys: { symbol: string; value: string }[];
}

type Contact = Pick<PaperAccount, 'problem' | 'drift'>;

/** A problem whose wording changes is no news, so a screen that reads again on each event comes to rest. */
export async function noteContact(
  { prisma }: OrderDesk,
  row: PaperAccount,
  contact: Contact,
): Promise<void> {
  const sameDrift = isDeepStrictEqual(contact.drift, row.drift);
  if (sameDrift && contact.problem === row.problem) return;
  await underOrderLock(prisma, row.ownerId, async (transaction) => {
    await transaction.paperAccount.update({ where: { id: row.id }, data: contact });
    if (!sameDrift || (contact.problem === null) !== (row.problem === null))
      await announceAccounts(transaction, row.ownerId);
  });
}

/** Stores why the broker could not be reached, and throws on. */
export async function notingProblems<Result>(
  desk: OrderDesk,
  row: PaperAccount,
  work: () => Promise<Result>,
) {
  try {
    return await work();
  } catch (error) {
    if (error instanceof UnavailableError)
      await noteContact(desk, row, { problem: error.message, drift: row.drift });
    throw error;
  }
}

async function read(
  desk: OrderDesk,
  known: PaperAccount,
  depth: 'follow' | 'reconcile',
): Promise<Reading> {
  const { prisma } = desk;
  const { foreign, missing } = await refreshOrders(desk, known, depth);
  await placeDueStops(desk, known);
  const row = await prisma.paperAccount.findUniqueOrThrow({ where: { id: known.id } });
  const account = await brokerOf(desk, row).readAccount();
  const { externalId } = account;
  if (row.externalId !== null && externalId !== row.externalId) {
    const next = await replaceAccount(desk, row, externalId);
    if (next.externalId !== externalId)
      throw new UnavailableError('The account is being reset at the broker.');
    return read(desk, next, 'reconcile');
  }
  if (externalId !== row.externalId)
    await prisma.paperAccount.update({ where: { id: row.id }, data: { externalId } });
  await settleMissing(desk, row, account, missing);
  await noteContact(desk, row, { problem: null, drift: foreign.map(describeForeign) });
  return { row, account, foreign };
}

/** Brings the account's orders up to date, then reads it. Throws `UnavailableError`. */
export function readAccount(
  desk: OrderDesk,
  row: PaperAccount,
  depth: 'follow' | 'reconcile' = 'follow',
): Promise<Reading> {
  return notingProblems(desk, row, () => read(desk, row, depth));
}

export async function readStanding(
  desk: OrderDesk,
  ownerId: string,
  simulated: boolean,
): Promise<Standing & Reading> {
  const reading = await readAccount(desk, await presentAccount(desk, ownerId, simulated));
  const { row } = reading;
  const orders = await readCountingOrders(
    desk.prisma,
    row,
    startOfAccountDay(row, desk.clock.now()),
  );
  return { ...reading, version: row.version, orders };
}

export async function readOwnAccount(
  desk: OrderDesk,
  ownerId: string,
  simulated: boolean,
): Promise<AccountView> {
  const standing = await readStanding(desk, ownerId, simulated);
  return { ...standing.account, broker: standing.row.broker, openBuys: openBuysOf(standing) };
}
