// The autopilot's rules for a whole session. Nothing here comes from the autopilot's own code.
import type { PrismaClient } from '../../../src/db/generated/prisma/client.ts';
import type { Log } from './log.ts';
import { DEADLINE_MS, TERMS } from './order-audit.ts';

/** What the journey knows of a session from outside. Prices stand still while it runs. */
export interface Witness {
  id: string;
  /** At the broker, as it began. */
  held: string[];
  equity: number;
  drift: boolean;
  /** Its own positions below their stop, with no open order. */
  crossed: string[];
  /** Null when discovery failed. */
  ranking: string[] | null;
  /** The broker answered every request, and the trader did nothing meanwhile. */
  calm: boolean;
  /** The symbols that had an open order. */
  busy: string[];
  /** The trader cancelled it, or switched the autopilot off. */
  stopped: boolean;
}

function readSession(prisma: PrismaClient, id: string) {
  return prisma.autopilotSession.findUniqueOrThrow({
    where: { id },
    include: { orders: true, candidates: true, run: { include: { decisions: true } } },
  });
}
type Session = Awaited<ReturnType<typeof readSession>>;

export class SessionAudit {
  readonly #prisma: PrismaClient;
  readonly #log: Log;
  readonly #analysed: { symbol: string; at: number }[] = [];
  /** The autopilot's peak lies between these, since a session may end before it reads the account. */
  #peak = { least: 0, most: 0 };
  #failures = 0;

  constructor(prisma: PrismaClient, log: Log) {
    [this.#prisma, this.#log] = [prisma, log];
  }

  resumed(reason: string): void {
    this.#failures = 0;
    if (reason === 'DRAWDOWN') this.#peak = { least: 0, most: 0 };
  }

  async check(seen: Witness): Promise<void> {
    const session = await readSession(this.#prisma, seen.id);
    this.#log.saw('sessions');
    if (session.dryRun) this.#log.saw('dry runs among them');
    await this.#checkRecord(session, seen);
    this.#checkList(session, seen);
    this.#checkOrders(session, seen);
    await this.#checkPause(session, seen);
    if (session.dryRun && !session.turn) return;
    for (const { symbol, asOf } of session.run?.decisions ?? [])
      this.#analysed.push({ symbol, at: asOf.getTime() });
  }

  async #checkRecord(session: Session, { stopped }: Witness): Promise<void> {
    const { id, candidates, orders, run, status, overdue, createdAt, finishedAt, reason } = session;
    const [log, when] = [this.#log, session.asOf.toISOString()];
    const ordered = candidates.filter(({ outcome }) => outcome === 'ORDERED');
    const whole =
      candidates.every(({ outcome }) => outcome !== null) &&
      (run?.symbols ?? []).every((symbol) => candidates.some((one) => one.symbol === symbol)) &&
      ordered.length === orders.length &&
      orders.every(({ symbol }) => ordered.some((one) => one.symbol === symbol)) &&
      (status === 'COMPLETED') === (reason === null) &&
      (await this.#prisma.event.count({ where: { streamId: id } })) >= 2;
    log.require(whole, 'the record is whole', when);
    const late = (finishedAt?.getTime() ?? Infinity) >= createdAt.getTime() + DEADLINE_MS;
    // The trader may stop a late session before any process has seen that it is late.
    const kept = late ? status === 'CANCELLED' && (overdue || stopped) : !overdue;
    log.require(kept, 'the deadline', `${when}: ${reason}`);
    log.require(
      status !== 'CANCELLED' || run?.finishedAt !== null,
      'the deadline',
      `${when}: its run goes on`,
    );
    log.saw('sessions past their deadline', Number(overdue));
    log.saw('failed analyses', Number(run?.status === 'FAILED'));
    const skips = (skip: string) => candidates.filter((one) => one.skip === skip).length;
    log.saw('names held out', skips('COOLDOWN'));
    log.saw('buys below the bar', skips('LOW_CONFIDENCE'));
    log.saw('buys of what was held', skips('ALREADY_HELD'));
    log.saw('names backfilled', candidates.filter(({ origin }) => origin === 'BACKFILLED').length);
  }

  #checkList({ run, errors }: Session, { held, ranking }: Witness): void {
    if (!run) return;
    const [log, when] = [this.#log, `${run.asOf.toISOString()}: ${run.symbols.join()}`];
    const lead = run.symbols.slice(0, held.length).toSorted();
    log.require(lead.join() === held.toSorted().join(), 'held symbols lead the run', when);
    const since = run.asOf.getTime() - TERMS.cooldownHours * 3_600_000;
    const cooling = (name: string) =>
      this.#analysed.some(({ symbol, at }) => symbol === name && at > since);
    const pool = (ranking ?? []).filter((symbol) => !held.includes(symbol));
    const expected = [...pool.filter((one) => !cooling(one)), ...pool.filter(cooling)];
    const picks = expected.slice(0, TERMS.candidateCount).join();
    log.require(run.symbols.slice(held.length).join() === picks, 'cooldown and backfill', when);
    log.require(ranking !== null || errors.length > 0, 'the record is whole', when);
    log.saw('failed discoveries', Number(ranking === null));
  }

  /** What must be ordered. Under broker faults, it is enough that the session says why not. */
  #checkOrders(session: Session, { crossed, calm, held, busy }: Witness): void {
    const { orders, candidates, run, status, dryRun, reason } = session;
    const [log, when] = [this.#log, session.asOf.toISOString()];
    const sent = (symbol: string) => orders.some((order) => order.symbol === symbol);
    const candidate = (symbol: string) => candidates.find((one) => one.symbol === symbol);
    const cutShort = status === 'CANCELLED' || /interrupted/.test(reason ?? '');
    for (const symbol of dryRun || cutShort ? [] : crossed) {
      const excused =
        !calm && (status === 'FAILED' || candidate(symbol)?.message || candidate(symbol)?.skip);
      log.require(sent(symbol) || Boolean(excused), 'a crossed stop is sold', `${when}: ${symbol}`);
    }
    if (!calm || status !== 'COMPLETED') return;
    for (const { symbol, finalAction, confidence } of run?.decisions ?? []) {
      const { outcome, message } = candidate(symbol) ?? {};
      const wanted = held.includes(symbol)
        ? finalAction === 'SELL'
        : finalAction === 'BUY' && confidence >= TERMS.minConfidence;
      const placed = dryRun ? outcome === 'WOULD_ORDER' : sent(symbol);
      const barred =
        busy.includes(symbol) || /no room|cap:|has moved|a move of/i.test(message ?? '');
      const detail = `${when}: ${symbol}, ${message}`;
      log.require(!wanted || placed || barred, 'a decision that passes is ordered', detail);
    }
  }

  async #checkPause(session: Session, { equity, drift }: Witness): Promise<void> {
    const { status, overdue, dryRun, run, reason } = session;
    const { mode, pauseReason, pauseMessage } = await this.#prisma.autopilot.findFirstOrThrow();
    const [log, when] = [this.#log, `${session.asOf.toISOString()}: ${pauseReason}`];
    const forAccount = pauseReason === 'DRAWDOWN' || pauseReason === 'DRIFT';
    const below = (peak: number) => equity <= peak * (1 - TERMS.maxDrawdown);
    if (!dryRun) {
      const { least, most } = this.#peak;
      log.require(!run || !(drift || below(least)), 'pauses', `${when}, and it went on`);
      log.require(pauseReason !== 'DRAWDOWN' || below(most), 'pauses', `${when} at ${equity}`);
      this.#peak = { least: run ? Math.max(least, equity) : least, most: Math.max(most, equity) };
    }
    log.require(forAccount === (reason ?? '').startsWith('Paused'), 'pauses', when);
    log.require((pauseReason === null) === (pauseMessage === null), 'pauses', when);
    if (mode === 'OFF') return;
    if (status === 'COMPLETED') this.#failures = 0;
    else if (overdue || (status === 'FAILED' && !forAccount)) this.#failures += 1;
    log.require(this.#failures >= 3 === (pauseReason === 'FAILURES'), 'pauses', when);
  }
}
