import { nullIfExpected } from '../../../src/domain/failures/refusals.ts';
import { MINUTE_MS } from '../../../src/domain/time/instant.ts';
import { cancelSession } from '../../../src/services/autopilot/end-session.ts';
import { takeAutopilotTurns } from '../../../src/services/autopilot/schedule.ts';
import { startSession } from '../../../src/services/autopilot/start-session.ts';
import {
  resumeAutopilot,
  updateAutopilot,
} from '../../../src/services/autopilot/update-autopilot.ts';
import { reconcileAll } from '../../../src/services/orders/reconcile.ts';
import { checkAgreement } from '../agreement.ts';
import { OrderAudit, TERMS } from './order-audit.ts';
import { undisturbed } from './process.ts';
import { SessionAudit } from './session-audit.ts';
import { SessionPlay, type Stage } from './session-play.ts';
import { Trader } from './trader.ts';
import { CALENDAR, inNewYork, SYMBOLS } from './world.ts';

const PAUSES = {
  DRAWDOWN: 'pauses for drawdown',
  DRIFT: 'pauses for drift',
  FAILURES: 'pauses for failures',
} as const;

/** One trader's autopilot at one Alpaca account, through sixty trading days. */
export class Journey {
  readonly #stage: Stage;
  readonly #orders: OrderAudit;
  readonly #sessions: SessionAudit;
  readonly #trader: Trader;
  #mode: 'OFF' | 'DRY_RUN' | 'TRADING' = 'OFF';
  #paused: keyof typeof PAUSES | null = null;
  #outageDays = 0;

  constructor(stage: Stage) {
    const { desk, world, log, ownerId } = stage;
    this.#stage = stage;
    this.#orders = new OrderAudit(desk.prisma, world, log);
    this.#sessions = new SessionAudit(desk.prisma, log);
    this.#trader = new Trader(undisturbed(desk, world.line), ownerId, world);
  }

  async play(): Promise<void> {
    const { world, desk, log } = this.#stage;
    await this.#setMode('OFF');
    await this.#trader.order('ALDR', 'BUY');
    for (const [index, { day, closes }] of CALENDAR.entries()) {
      world.passTo(inNewYork(day, '08:00'));
      await this.#tendAutopilot(index);
      if (closes) await this.#tradingDay(day, closes);
      world.passTo(inNewYork(day, closes ? '17:00' : '10:05'));
      await this.#tick();
    }
    this.#trader.setDrift(false);
    world.pass(2 * MINUTE_MS);
    await reconcileAll(this.#trader.desk);
    await checkAgreement(desk.prisma, world.exchange, log);
  }

  /** Off for a day, then dry for two. Later the trader resumes or switches on, but not at once. */
  async #tendAutopilot(index: number): Promise<void> {
    const [{ dice }, trader] = [this.#stage, this.#trader];
    const wanted = index === 0 ? 'OFF' : index < 3 ? 'DRY_RUN' : 'TRADING';
    if (wanted !== this.#mode && (index <= 3 || dice.chance(0.7))) await this.#setMode(wanted);
    if (this.#paused === null || dice.chance(0.3)) return;
    trader.setDrift(false);
    await resumeAutopilot(trader.desk, trader.id);
    this.#sessions.resumed(this.#paused);
    this.#paused = null;
  }

  async #setMode(mode: 'OFF' | 'DRY_RUN' | 'TRADING'): Promise<void> {
    const terms = {
      ...TERMS,
      mode,
      simulated: false,
      intervalMinutes: 1440,
      depth: 'FAST',
    } as const;
    await updateAutopilot(this.#trader.desk, this.#trader.id, terms);
    this.#mode = mode;
  }

  async #tradingDay(day: string, closes: string): Promise<void> {
    const [{ world, dice, log, desk }, trader] = [this.#stage, this.#trader];
    const expected = Number(this.#mode !== 'OFF' && this.#paused === null);
    world.passTo(inNewYork(day, '09:30'));
    world.open(day);
    if (dice.chance(0.15)) await trader.order(dice.pick(SYMBOLS), dice.pick(['BUY', 'SELL']));
    if (dice.chance(0.03)) trader.setDrift(true);
    this.#outageDays = dice.chance(0.03) ? 4 : Math.max(0, this.#outageDays - 1);
    world.trade();

    const down = dice.chance(0.05);
    world.passTo(inNewYork(day, '10:05'));
    if (!down) await this.#tick(dice.chance(0.15));
    world.trade();
    world.passTo(inNewYork(day, '12:00'));
    if (!down && dice.chance(0.15)) await this.#tick(true);
    world.trade();
    world.passTo(inNewYork(day, closes));
    world.exchange.closeMarket();
    await this.#tick();
    const turns = await desk.prisma.autopilotSession.findMany({
      where: { turn: { not: null }, asOf: { gte: new Date(inNewYork(day, '00:00')) } },
    });
    log.require(
      turns.length === expected,
      'the schedule follows market hours',
      `${day}: ${turns.length}`,
    );
    log.saw(
      'turns skipped',
      turns.filter(({ attempt, status }) => attempt === 0 && status === 'SKIPPED').length,
    );
  }

  /** Two processes look at the schedule, perhaps beside "Run now", and see a session to its end. */
  async #tick(runNow = false): Promise<void> {
    const [{ desk, world, dice, log }, trader] = [this.#stage, this.#trader];
    const byHand = () =>
      startSession(trader.desk, trader.id, { dryRun: null }).catch(nullIfExpected);
    const first = runNow && dice.chance(0.5);
    if (first) await byHand();
    for (let left = 2; left > 0; left--) await takeAutopilotTurns(trader.desk);
    if (runNow && !first) await byHand();

    const where = { finishedAt: null };
    const [session, ...others] = await desk.prisma.autopilotSession.findMany({ where });
    if (!session) return;
    const when = session.asOf.toISOString();
    log.require(others.length === 0, 'one session trades at a time', when);
    log.require(
      !session.turn || world.exchange.marketOpen,
      'the schedule follows market hours',
      when,
    );
    log.require(session.dryRun === (this.#mode !== 'TRADING'), 'a dry run orders nothing', when);
    log.require(this.#paused === null || (session.dryRun && !session.turn), 'pauses', when);
    if (this.#paused !== null) {
      await cancelSession(trader.desk, trader.id, session.id);
      return;
    }

    const play = new SessionPlay(this.#stage, session.id, {
      trader,
      orders: this.#orders,
      outage: this.#outageDays > 0,
      switchOff: () => this.#setMode('OFF'),
    });
    await this.#sessions.check(await play.toTheEnd());
    this.#paused = (await desk.prisma.autopilot.findFirst())?.pauseReason ?? null;
    if (this.#paused) log.saw(PAUSES[this.#paused]);
  }
}
