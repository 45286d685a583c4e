import type { AutopilotSession, Run } from '../../../src/db/generated/prisma/client.ts';
import {
  claimSessions,
  endOverdueSessions,
  LEASE_MS,
} from '../../../src/services/autopilot/claims.ts';
import { conductSession } from '../../../src/services/autopilot/conduct-session.ts';
import { cancelSession } from '../../../src/services/autopilot/end-session.ts';
import type { Desk } from '../../../src/services/desk.ts';
import type { Dice } from '../dice.ts';
import { rankByDice } from './analysts.ts';
import type { Log } from './log.ts';
import { DEADLINE_MS, type Circumstances, type OrderAudit } from './order-audit.ts';
import { Process, type Moment } from './process.ts';
import type { Witness } from './session-audit.ts';
import type { Trader } from './trader.ts';
import { SYMBOLS, type World } from './world.ts';

export interface Stage {
  /** Over the world's market and clock. Its discovery gives `ranking`, and fails on null. */
  desk: Desk;
  ownerId: string;
  world: World;
  dice: Dice;
  log: Log;
  discovery: { ranking: string[] | null };
  analyse(run: Run): Promise<void>;
}

interface Cast {
  trader: Trader;
  orders: OrderAudit;
  /** Every analysis fails. */
  outage: boolean;
  switchOff(): Promise<void>;
}

interface Holder {
  process: Process;
  session: AutopilotSession;
}

type Mishap = 'crash' | 'stall' | 'overrun' | 'stop' | 'buy';
type Chances = [Mishap, number][];

/** The chance of each at a step. An order's own steps are where one matters most. */
const ANYWHERE: Chances = [
  ['crash', 0.003],
  ['stall', 0.0005],
  ['overrun', 0.0001],
  ['stop', 0.0001],
];
const SENDING: Chances = [
  ['crash', 0.08],
  ['stall', 0.04],
];
const STORING: Chances = [
  ['crash', 0.04],
  ['stall', 0.08],
  ['overrun', 0.02],
  ['stop', 0.05],
];
const BUYING: Chances = [['buy', 0.15], ...STORING];
/** The order path's last read before it stores a buy: the trader's cool-off. */
const BEFORE_A_BUY = 'user.findUniqueOrThrow';

/** One session, from its lock to its end, through as many processes as that takes. */
export class SessionPlay {
  readonly #stage: Stage;
  readonly #cast: Cast;
  readonly #seen: Witness;
  /** By each process that has taken the session up, its last step. */
  readonly #last = new Map<Process, Moment | null>();
  readonly #circumstances = new Map<Process, Circumstances>();
  /** Took it from a stalled process, and waits while that one goes on. */
  #waiting: Holder | undefined;
  #holder: Process | undefined;
  #analysed = false;
  #disturbing = false;

  constructor(stage: Stage, id: string, cast: Cast) {
    [this.#stage, this.#cast] = [stage, cast];
    const { world, dice, log, discovery } = stage;
    const { exchange, line } = world;
    line.faultShare = dice.chance(0.5) ? 0 : dice.between(0.03, 0.15);
    discovery.ranking = dice.chance(0.1) ? null : rankByDice(dice, SYMBOLS);
    const held = [...exchange.holdings.keys()];
    const busy = SYMBOLS.filter((symbol) => world.hasOpenOrder(symbol));
    log.saw(
      'stops checked across a split',
      held.filter((one) => cast.orders.lotOf(one)?.split).length,
    );
    this.#seen = {
      id,
      held,
      busy,
      equity: exchange.equity.toNumber(),
      drift: cast.trader.drifts,
      crossed: held.filter((one) => !busy.includes(one) && cast.orders.lotOf(one)?.crossed),
      ranking: discovery.ranking,
      calm: line.faultShare === 0,
      stopped: false,
    };
  }

  async toTheEnd(): Promise<Witness> {
    const { world } = this.#stage;
    while (await this.#isUnderWay()) {
      const holder = this.#waiting ?? (await this.#takeUp());
      this.#waiting = undefined;
      if (holder) await this.#conduct(holder);
      if (!this.#waiting) world.pass(LEASE_MS);
    }
    world.line.faultShare = 0;
    return this.#seen;
  }

  async #isUnderWay(): Promise<boolean> {
    const where = { id: this.#seen.id, finishedAt: null };
    return (await this.#stage.desk.prisma.autopilotSession.count({ where })) > 0;
  }

  /** A new process does what the job does at each look. */
  async #takeUp(): Promise<Holder | undefined> {
    const process = new Process(this.#stage.desk, this.#stage.world.line, {
      at: (self, moment) => this.#at(self, moment),
      sends: (self, body) => this.#cast.orders.sawOrder(body, this.#circumstances.get(self)),
    });
    await endOverdueSessions(process.desk);
    const [session] = await claimSessions(process.desk);
    if (session) this.#holder = process;
    return session && { process, session };
  }

  async #conduct({ process, session }: Holder): Promise<void> {
    this.#last.set(process, null);
    await conductSession(process.desk, session, new AbortController().signal).catch(
      (error: unknown) => {
        if (!process.dead) throw error;
      },
    );
  }

  /** Before and after each step of a process. True if it crashes. */
  async #at(process: Process, moment: Moment): Promise<boolean> {
    const [{ world, log, dice }, { orders, trader }] = [this.#stage, this.#cast];
    const { side, what, network } = moment;
    const last = this.#last.get(process);
    log.require(
      !network || last !== undefined,
      'one session trades at a time',
      `${what} with no lock`,
    );
    if (last === undefined) return false;
    this.#last.set(process, moment);
    if (side === 'before' && what === 'run.findUnique') await this.#analyse();
    if (side === 'after' && what === 'place' && this.#analysed && dice.chance(0.6)) world.trade();

    const writes = side === 'before' && what === '$transaction';
    let chances = what === 'place' ? SENDING : ANYWHERE;
    if (writes && last?.what === BEFORE_A_BUY) chances = BUYING;
    else if (writes && last?.network && !/place|ranking/.test(last.what)) chances = STORING;
    const [mishap] = chances.find(([, chance]) => dice.chance(chance)) ?? [];
    if (mishap && !this.#disturbing && (await this.#isUnderWay())) {
      if (mishap === 'crash') {
        log.saw('crashes');
        log.saw('crashes beside an order', Number(chances !== ANYWHERE));
        return true;
      }
      this.#disturbing = true;
      await this.#suffer(mishap, chances === SENDING);
      this.#disturbing = false;
    }
    if (writes) {
      const holds = this.#holder === process;
      this.#circumstances.set(process, {
        ...orders.present(),
        holds,
        stopped: this.#seen.stopped,
        drift: trader.drifts,
      });
    }
    return false;
  }

  async #suffer(mishap: Exclude<Mishap, 'crash'>, sending: boolean): Promise<void> {
    const [{ world, dice, log, desk }, { trader }] = [this.#stage, this.#cast];
    const sessionId = this.#seen.id;
    if (mishap === 'overrun') return world.pass(DEADLINE_MS);
    if (mishap === 'stall') {
      world.pass(LEASE_MS);
      this.#waiting = await this.#takeUp();
      log.saw('stalled processes that woke after a takeover', Number(this.#waiting !== undefined));
      if (this.#waiting && !sending && dice.chance(0.3)) await this.#conduct(this.#waiting);
      return;
    }
    this.#seen.calm = false;
    if (mishap === 'stop') {
      await (dice.chance(0.5)
        ? this.#cast.switchOff()
        : cancelSession(trader.desk, trader.id, sessionId));
      this.#seen.stopped = true;
      return log.saw('sessions stopped by the trader');
    }
    const left = await desk.prisma.autopilotCandidate.findMany({
      where: { sessionId, outcome: null },
    });
    const next = await desk.prisma.decision.findFirst({
      where: {
        run: { autopilotSession: { id: sessionId } },
        symbol: { in: left.map(({ symbol }) => symbol) },
      },
      orderBy: [{ confidence: 'desc' }, { symbol: 'asc' }],
    });
    if (next) await trader.order(next.symbol, 'BUY');
    if (dice.chance(0.5)) world.trade();
    log.saw('buys by hand just before an order');
  }

  /** The run takes place when its session first looks for its end. */
  async #analyse(): Promise<void> {
    const [stage, { trader, outage }] = [this.#stage, this.#cast];
    const { world, dice } = stage;
    const where = { autopilotSession: { id: this.#seen.id }, finishedAt: null };
    const run = await stage.desk.prisma.run.findFirst({ where });
    if (!run) return;
    this.#analysed = true;
    for (const symbol of run.symbols)
      if (outage || dice.chance(0.06)) world.unavailable.add(symbol);
    await stage.analyse(run);
    world.unavailable.clear();
    world.trade();
    if (!trader.drifts && dice.chance(0.03)) {
      trader.setDrift(true);
      this.#seen.calm = false;
    }
  }
}
