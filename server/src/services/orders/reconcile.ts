import { toColumn } from '../../db/columns.ts';
import type { PaperAccount, Prisma } from '../../db/generated/prisma/client.ts';
import { IS_OPEN, readOrders } from '../../db/orders/order-rows.ts';
import { nullIfExpected } from '../../domain/failures/refusals.ts';
import { isInSession } from '../../domain/market/calendar.ts';
import { accountZone } from '../../domain/orders/account.ts';
import { describeForeign } from '../../domain/orders/drift.ts';
import { UNCONFIRMED_STATUSES } from '../../domain/orders/transitions.ts';
import { dayOf } from '../../domain/time/day.ts';
import { MINUTE_MS } from '../../domain/time/instant.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { OrderDesk } from './order-desk.ts';
import { presentAccount } from './paper-accounts.ts';
import { AWAITS_STOP, placeDueStops } from './protective-stops.ts';
import { noteContact, notingProblems, readAccount } from './read-account.ts';
import { refreshOrders } from './refresh-orders.ts';

/** For how long after a close its price may still be on its way. */
const AFTER_CLOSE_MS = 30 * MINUTE_MS;

const UNFINISHED = { orders: { some: { OR: [IS_OPEN, AWAITS_STOP] } } };

/** Throws `UnavailableError`, having stored it as the account's problem. */
export async function reconcileAccount(
  desk: OrderDesk,
  known: PaperAccount,
): Promise<PaperAccount> {
  const { prisma, clock, trading } = desk;
  const { row, account } = await readAccount(desk, known, 'reconcile');
  if (row.broker !== 'BUILT_IN') {
    const day = {
      accountId: row.id,
      date: toColumn(dayOf(clock.now(), accountZone(row.simulated))),
    };
    const { equity } = account;
    await prisma.equityMark.upsert({
      where: { accountId_date: day },
      create: { ...day, equity },
      update: { equity },
    });
  }
  return prisma.paperAccount.update({
    where: { id: row.id },
    data: { reconciledAt: toColumn(trading.realClock.now()) },
  });
}

/** One account's failure does not hold up the others. */
async function forEachAccount(
  desk: OrderDesk,
  where: Prisma.PaperAccountWhereInput,
  work: (account: PaperAccount) => Promise<unknown>,
): Promise<void> {
  const accounts = await desk.prisma.paperAccount.findMany({
    where: {
      ...where,
      slot: { not: null },
      practiceId: desk.practice?.id ?? null,
      ...(!desk.trading.alpaca && { broker: 'BUILT_IN' }),
    },
  });
  await Promise.all(
    accounts.map((account) =>
      work(account)
        .catch(nullIfExpected)
        .catch((err: unknown) => desk.logger.error({ err }, 'Cannot bring an account up to date')),
    ),
  );
}

/** Alpaca's account, and each built-in one with an unfinished order: no other needs a provider. */
export async function reconcileAll(desk: OrderDesk): Promise<void> {
  const owner =
    desk.trading.alpaca && (await desk.prisma.user.findUnique({ where: { profile: 'OWNER' } }));
  if (owner) await presentAccount(desk, owner.id, false);
  await forEachAccount(desk, { OR: [{ broker: 'ALPACA' }, UNFINISHED] }, (account) =>
    reconcileAccount(desk, account),
  );
}

async function isAsleep(
  { prisma, clock, settings }: OrderDesk,
  account: PaperAccount,
): Promise<boolean> {
  // A file can be saved at any hour, and costs nothing to look at.
  if (account.broker !== 'BUILT_IN' || settings.get(FIELDS.marketDataDir) !== null) return false;
  const orders = await readOrders(prisma, { where: { accountId: account.id, ...IS_OPEN } });
  return !orders.some(
    ({ status, instrument }) =>
      UNCONFIRMED_STATUSES.includes(status) || isInSession(instrument, clock.now(), AFTER_CLOSE_MS),
  );
}

/** The quick look between reconciliations. It leaves alone a built-in account whose live markets are closed. */
export function followOpenOrders(desk: OrderDesk): Promise<void> {
  return forEachAccount(desk, UNFINISHED, async (account) => {
    if (await isAsleep(desk, account)) return;
    const { foreign, missing } = await notingProblems(desk, account, () =>
      refreshOrders(desk, account, 'follow'),
    );
    // Only the account itself can tell a lost order from a reset.
    if (missing.length > 0) return readAccount(desk, account);
    await noteContact(desk, account, { problem: null, drift: foreign.map(describeForeign) });
    await placeDueStops(desk, account);
  });
}
