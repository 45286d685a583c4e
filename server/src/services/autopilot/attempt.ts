import { announceSession, UNDER_WAY } from '../../db/autopilot/session-rows.ts';
import { toColumn } from '../../db/columns.ts';
import type { Transaction } from '../../db/database.ts';
import type { AutopilotSession, Prisma } from '../../db/generated/prisma/client.ts';
import { underOrderLock } from '../../db/orders/order-rows.ts';
import type { Ending, Outcome, PlannedOrder, SkipReason } from '../../domain/autopilot/session.ts';
import type { AutopilotDesk } from './autopilot-desk.ts';

/** The session has ended, is past its deadline, or has been taken up by another process. */
export class SessionLost extends Error {}

/** Thrown to end the session from within. */
export class SessionOver extends Error {
  readonly ending: Ending;

  constructor(ending: Ending) {
    super(ending.reason ?? ending.status);
    this.ending = ending;
  }
}

/** What came of a candidate. */
export interface Settlement extends Partial<PlannedOrder> {
  outcome: Outcome;
  skip?: SkipReason;
  message: string | null;
  stopped?: boolean;
}

/** One process's turn at a session. Each of its writes first proves that the turn still lasts. */
export class Attempt {
  readonly desk: AutopilotDesk;
  /** As it was claimed. */
  readonly session: AutopilotSession;
  readonly signal: AbortSignal;

  constructor(desk: AutopilotDesk, session: AutopilotSession, signal: AbortSignal) {
    this.desk = desk;
    this.session = session;
    this.signal = signal;
  }

  /** The session as it is now. Under the order lock, the answer holds until the commit. */
  async requireHeld(client: Transaction): Promise<AutopilotSession> {
    this.signal.throwIfAborted();
    const { id, attempt } = this.session;
    const now = toColumn(this.desk.trading.realClock.now());
    const session = await client.autopilotSession.findFirst({
      where: { id, attempt, ...UNDER_WAY, deadline: { gt: now } },
    });
    if (!session) throw new SessionLost();
    return session;
  }

  write<Result>(
    work: (transaction: Transaction, session: AutopilotSession) => Promise<Result>,
  ): Promise<Result> {
    return underOrderLock(this.desk.prisma, this.session.ownerId, async (transaction) => {
      const result = await work(transaction, await this.requireHeld(transaction));
      await announceSession(transaction, this.session);
      return result;
    });
  }

  update(data: Prisma.AutopilotSessionUncheckedUpdateInput): Promise<AutopilotSession> {
    return this.write((transaction, { id }) =>
      transaction.autopilotSession.update({ where: { id }, data }),
    );
  }

  /** Each is kept once, though a restarted session meets it again. */
  async noteError(message: string): Promise<void> {
    await this.write(async (transaction, { id, errors }) => {
      const data = { errors: [...new Set([...errors, message])] };
      await transaction.autopilotSession.update({ where: { id }, data });
    });
  }

  /** The first outcome stands. */
  async settleIn(transaction: Transaction, symbol: string, data: Settlement): Promise<void> {
    await transaction.autopilotCandidate.updateMany({
      where: { sessionId: this.session.id, symbol, outcome: null },
      data,
    });
  }

  settle(symbol: string, data: Settlement): Promise<void> {
    return this.write((transaction) => this.settleIn(transaction, symbol, data));
  }

  async unsettledSymbols(): Promise<string[]> {
    const candidates = await this.desk.prisma.autopilotCandidate.findMany({
      where: { sessionId: this.session.id, outcome: null },
      orderBy: { position: 'asc' },
    });
    return candidates.map(({ symbol }) => symbol);
  }
}
