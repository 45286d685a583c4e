import { toColumn } from '../../db/columns.ts';
import type { Transaction } from '../../db/database.ts';
import { appendEvent } from '../../db/events/append-event.ts';
import type { PaperAccount } from '../../db/generated/prisma/client.ts';
import { underOrderLock } from '../../db/orders/order-rows.ts';
import { ownScopeOf } from '../../db/practice/own-scope.ts';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import { accountZone } from '../../domain/orders/account.ts';
import { dayOf, instantOf } from '../../domain/time/day.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { Broker } from '../../ports/broker.ts';
import type { OrderDesk } from './order-desk.ts';

type AccountKind = Pick<PaperAccount, 'ownerId' | 'broker' | 'simulated' | 'practiceId'>;

const slotOf = ({ broker, simulated, practiceId }: AccountKind) =>
  `${broker} ${simulated ? 'demo' : 'real'} ${practiceId ?? 'now'}`;

export function openAccount(
  transaction: Transaction,
  kind: AccountKind,
  now: Instant,
  origin: Partial<Pick<PaperAccount, 'externalId' | 'followsReset'>> = {},
): Promise<PaperAccount> {
  const { ownerId, broker, simulated, practiceId } = kind;
  return transaction.paperAccount.create({
    data: {
      ownerId,
      broker,
      simulated,
      practiceId,
      ...origin,
      slot: slotOf(kind),
      openedAt: toColumn(now),
      drift: [],
    },
  });
}

export function findOpenAccount(
  client: Transaction,
  kind: AccountKind,
): Promise<PaperAccount | null> {
  return client.paperAccount.findFirst({ where: { ownerId: kind.ownerId, slot: slotOf(kind) } });
}

/** The account that the user's orders go to now. It opens at first use. */
export async function presentAccount(
  { prisma, clock, practice, trading }: OrderDesk,
  ownerId: string,
  simulated: boolean,
): Promise<PaperAccount> {
  const atAlpaca =
    trading.alpaca !== null &&
    !simulated &&
    (await prisma.user.count({ where: { id: ownerId, profile: 'OWNER' } })) > 0;
  const kind: AccountKind = {
    ...ownScopeOf({ practice }, ownerId),
    simulated,
    broker: atAlpaca ? 'ALPACA' : 'BUILT_IN',
  };
  return (
    (await findOpenAccount(prisma, kind)) ??
    underOrderLock(
      prisma,
      ownerId,
      async (transaction) =>
        (await findOpenAccount(transaction, kind)) ?? openAccount(transaction, kind, clock.now()),
    )
  );
}

export function brokerOf({ trading }: OrderDesk, account: PaperAccount): Broker {
  if (account.broker === 'BUILT_IN') return trading.builtIn(account.id);
  if (!trading.alpaca)
    throw new UnavailableError('That account is at Alpaca, whose keys are no longer set.');
  return trading.alpaca;
}

export function startOfAccountDay({ simulated }: PaperAccount, now: Instant): Instant {
  const zone = accountZone(simulated);
  return instantOf(dayOf(now, zone), '00:00', zone);
}

export function announceAccounts(transaction: Transaction, ownerId: string): Promise<void> {
  return appendEvent(transaction, { topic: 'ACCOUNT', subjectId: ownerId, ownerId, symbols: [] });
}
