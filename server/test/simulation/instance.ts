import { createAlpacaBroker } from '../../src/adapters/alpaca/alpaca-broker.ts';
import type { PrismaClient } from '../../src/db/generated/prisma/client.ts';
import { ExpectedError } from '../../src/domain/failures/refusals.ts';
import type { OrderDesk } from '../../src/services/orders/order-desk.ts';
import { createTrading } from '../../src/services/orders/trading.ts';
import { Records } from '../../src/services/trades/records.ts';
import type { Journal } from './journal.ts';
import type { Line } from './line.ts';
import type { Pause, Scheduler } from './scheduler.ts';

export interface Surroundings extends Pick<OrderDesk, 'prisma' | 'market' | 'clock' | 'settings'> {
  line: Line;
  scheduler: Scheduler;
  journal: Journal;
}

export type Step = <Result>(
  kind: Pause['kind'],
  what: string,
  act: () => Result | Promise<Result>,
) => Promise<Result>;

/** Each query outside a transaction is a step, and so is each whole transaction. */
export function inSteps<Target extends object>(target: Target, step: Step, path = ''): Target {
  return new Proxy(target, {
    get(_target, key) {
      const member: unknown = Reflect.get(target, key);
      const name = String(key);
      if (typeof member === 'object' && member) return inSteps(member, step, `${name}.`);
      if (typeof member !== 'function') return member;
      const kind = /^(find|count)/.test(name) ? 'database read' : 'database write';
      return (...given: unknown[]) =>
        step(kind, path + name, (): unknown => Reflect.apply(member, target, given));
    },
  });
}

/** One process's order service. All that it does outside itself goes through the scheduler. */
export class Instance {
  readonly number: number;
  readonly #around: Surroundings;
  readonly #trading: OrderDesk['trading'];
  readonly #calls: Promise<void>[] = [];
  #dead = false;

  constructor(number: number, around: Surroundings) {
    this.number = number;
    this.#around = around;
    this.#trading = createTrading({
      builtIn() {
        throw new Error('An order went to the built-in broker.');
      },
      alpaca: null,
      realClock: around.clock,
    });
  }

  /** `name` labels the call, and so each order that the broker gets from it. */
  begin(name: string, work: (desk: OrderDesk) => Promise<string | void>): void {
    const { journal, scheduler } = this.#around;
    const note = (text: string) => this.#dead || journal.note(`${this.number} ${name}: ${text}`);
    const call = work(this.#deskFor(name, note)).catch((error: unknown) => {
      if (error instanceof ExpectedError) return error.message;
      return this.#unexpected(error);
    });
    this.#calls.push(
      call.then((outcome) => {
        note(outcome ?? 'done');
        scheduler.ended();
      }),
    );
  }

  /** From now on each of its steps throws without acting. */
  async crash(): Promise<void> {
    this.#dead = true;
    this.#around.scheduler.release(({ instance }) => instance === this.number);
    await Promise.all(this.#calls);
  }

  #unexpected(error: unknown): void {
    if (this.#dead) return;
    const detail = error instanceof Error ? error.stack : undefined;
    this.#around.journal.breach('unexpected error', detail ?? JSON.stringify(error));
  }

  #deskFor(name: string, note: (text: string) => unknown): OrderDesk {
    const { prisma, market, clock, settings, line, scheduler } = this.#around;
    const call = {};
    const pause = async (at: Pick<Pause, 'side' | 'kind' | 'what'>) => {
      if (!this.#dead) await scheduler.pause({ ...at, call, instance: this.number });
      if (this.#dead) throw new Error('This instance has crashed.');
    };
    const step: Step = async (kind, what, act) => {
      await pause({ side: 'before', kind, what });
      note(what);
      try {
        return await act();
      } finally {
        await pause({ side: 'after', kind, what });
      }
    };
    const alpaca = createAlpacaBroker(line.connection, {
      offline: true,
      // No deadline: the scheduler decides when a request ends, and a crash would leave the timer.
      timeoutMs: 0,
      backoffMs: 0,
      async fetch(input, init) {
        const request = await line.read(new Request(input, init));
        return step('broker call', request.endpoint, () => line.send(request, name));
      },
    });
    const complain = ({ err }: { err: unknown }) => this.#unexpected(err);
    return {
      prisma: inSteps<PrismaClient>(prisma, step),
      market,
      clock,
      settings,
      practice: null,
      records: new Records(prisma, clock, null),
      logger: { warn: complain, error: complain },
      trading: { ...this.#trading, alpaca },
    };
  }
}
