import { createAlpacaBroker } from '../../../src/adapters/alpaca/alpaca-broker.ts';
import type { PrismaClient } from '../../../src/db/generated/prisma/client.ts';
import type { Desk } from '../../../src/services/desk.ts';
import { createTrading } from '../../../src/services/orders/trading.ts';
import { inSteps, type Step } from '../instance.ts';
import type { Line } from '../line.ts';

class Crash extends Error {}

/** A place where a process can die or stall, or the trader can act. */
export interface Moment {
  side: 'before' | 'after';
  /** Such as `$transaction`, `run.findUnique`, `ranking` or a broker's endpoint. */
  what: string;
  network: boolean;
}

interface Hooks {
  /** True kills the process. */
  at(process: Process, moment: Moment): Promise<boolean>;
  /** Told of each order that it sends, and gives the order's intent. */
  sends(process: Process, body: string): Promise<string>;
}

/** One server's services. Each query, transaction and request is a step that can be disturbed. */
export class Process {
  readonly desk: Desk;
  dead = false;

  constructor(base: Desk, line: Line, hooks: Hooks) {
    const pause = async (moment: Moment) => {
      this.dead ||= await hooks.at(this, moment);
      if (this.dead) throw new Crash();
    };
    const step: Step = async (kind, what, act) => {
      const network = kind === 'broker call';
      await pause({ side: 'before', what, network });
      try {
        return await act();
      } finally {
        await pause({ side: 'after', what, network });
      }
    };
    const alpaca = createAlpacaBroker(line.connection, {
      offline: true,
      timeoutMs: 0,
      backoffMs: 0,
      fetch: async (input, init) => {
        const request = await line.read(new Request(input, init));
        return step('broker call', request.endpoint, async () => {
          const intent = request.endpoint === 'place' ? await hooks.sends(this, request.body) : '';
          return line.send(request, `place ${intent}`);
        });
      },
    });
    this.desk = {
      ...base,
      prisma: inSteps<PrismaClient>(base.prisma, step),
      trading: createTrading({ ...base.trading, alpaca }),
      discovery: {
        ranking: (...terms) =>
          step('broker call', 'ranking', () => base.discovery.ranking(...terms)),
      },
    };
  }
}

/** The desk of a process that never fails. */
export function undisturbed(base: Desk, line: Line): Desk {
  const hooks: Hooks = { at: async () => false, sends: async (_process, body) => body };
  return { ...new Process(base, line, hooks).desk, prisma: base.prisma };
}
