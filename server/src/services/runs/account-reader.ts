import type { AccountReader, ImportedReader } from '../../agents/decisions/portfolio.ts';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import { isSimulated } from '../../domain/market/instrument.ts';
import type { BrokerKind } from '../../domain/orders/account.ts';
import { ownAccountOf, type OwnAccount } from '../../domain/risk/portfolio.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import { holdingsOf } from '../../domain/trades/holdings.ts';
import { importedHoldingsFor } from '../../domain/trades/imported-holdings.ts';
import { withDeadline } from '../../ports/deadline.ts';
import type { OrderDesk } from '../orders/order-desk.ts';
import { readOwnAccount } from '../orders/read-account.ts';
import { presentRecord } from '../trades/present-record.ts';

/** The longest that a broker can hold up a manager. */
const DEADLINE_MS = 10 * SECOND_MS;

const SOURCES: Record<BrokerKind, string> = {
  BUILT_IN: 'Built-in paper account',
  ALPACA: 'Alpaca paper account',
};

async function read(desk: OrderDesk, ownerId: string, simulated: boolean): Promise<OwnAccount> {
  const account = await readOwnAccount(desk, ownerId, simulated);
  const source = simulated ? 'Demo paper account' : SOURCES[account.broker];
  return ownAccountOf(account, { openBuys: account.openBuys, source, readAt: desk.clock.now() });
}

function checkTimeline(desk: OrderDesk, practice: boolean): void {
  if (practice === (desk.practice !== null)) return;
  const [then, now] = practice ? ['a practice', 'real time'] : ['real time', 'a practice'];
  throw new UnavailableError(`The run began in ${then}, and Candor is now in ${now}.`);
}

export function importedReader(
  desk: OrderDesk,
  { ownerId, practice, symbols }: { ownerId: string; practice: boolean; symbols: string[] },
): ImportedReader {
  return async (simulated) => {
    checkTimeline(desk, practice);
    const holdings = holdingsOf(await presentRecord(desk, ownerId));
    const alike = holdings.filter(({ symbol }) => isSimulated(symbol ?? '') === simulated);
    return importedHoldingsFor(alike, symbols);
  };
}

/** The present accounts of a run's owner: under a practice clock, those of the practice. */
export function accountReader(
  desk: OrderDesk,
  { ownerId, practice }: { ownerId: string; practice: boolean },
  deadlineMs = DEADLINE_MS,
): AccountReader {
  return async (simulated, signal) => {
    signal.throwIfAborted();
    checkTimeline(desk, practice);
    const late = () =>
      new UnavailableError(`The account gave no answer in ${deadlineMs / SECOND_MS} s.`);
    // Only the wait is ended. A read also records fills, so it is left to finish by its own timeouts.
    return withDeadline({ ms: deadlineMs, late, parent: signal }, () =>
      read(desk, ownerId, simulated),
    );
  };
}
