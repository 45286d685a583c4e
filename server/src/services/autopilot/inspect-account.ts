import { decimalFrom } from '../../db/columns.ts';
import { pauseForAccount } from '../../domain/autopilot/pauses.ts';
import { Exact } from '../../domain/money/exact.ts';
import type { Standing } from '../../domain/orders/commitments.ts';
import { describeForeign } from '../../domain/orders/drift.ts';
import { readStanding, type Reading } from '../orders/read-account.ts';
import { SessionOver, type Attempt } from './attempt.ts';
import { readAutopilot } from './read-autopilot.ts';

export type Account = Standing & Reading;

export const OTHER_ACCOUNT = {
  status: 'CANCELLED',
  reason: 'The account was reset or replaced during the session.',
} as const;

/** Fresh from the broker. Throws `UnavailableError`. */
export async function readSessionAccount(attempt: Attempt): Promise<Account> {
  const { desk } = attempt;
  const { ownerId, simulated, accountId } = await attempt.requireHeld(desk.prisma);
  const account = await readStanding(desk, ownerId, simulated);
  if (accountId !== null && accountId !== account.row.id) throw new SessionOver(OTHER_ACCOUNT);
  return account;
}

/** Ends the session if the account calls for a pause. A dry run only says so, and moves no peak. */
export async function pauseIfDue(attempt: Attempt, { row, account, foreign }: Account) {
  const { desk, session } = attempt;
  const { equity } = account;
  const peak = Exact.max(decimalFrom(row.autopilotPeak) ?? equity, equity).toFixed();
  if (!session.dryRun && !row.autopilotPeak?.eq(peak)) {
    await attempt.write((transaction) =>
      transaction.paperAccount.update({ where: { id: row.id }, data: { autopilotPeak: peak } }),
    );
  }
  const { maxDrawdown } = await readAutopilot(desk, desk.prisma, session.ownerId);
  const pause = pauseForAccount({ equity, peak, maxDrawdown, drift: foreign.map(describeForeign) });
  if (!pause) return;
  if (session.dryRun)
    return attempt.noteError(`Trading would pause here, for ${pause.reason.toLowerCase()}.`);
  throw new SessionOver({ status: 'FAILED', reason: `Paused. ${pause.message}`, pause });
}
