import type { AlpacaConnection } from '../../src/ports/alpaca-connection.ts';
import {
  AlpacaApi,
  endpointOf,
  replyWithStatus,
  textOf,
  type AlpacaReply,
  type AlpacaRequest,
} from '../support/alpaca-api.ts';
import type { AlpacaExchange } from '../support/alpaca-exchange.ts';
import type { BrokerAudit } from './broker-audit.ts';
import type { Dice } from './dice.ts';
import type { Journal } from './journal.ts';

type Sent = AlpacaRequest & { endpoint: string };

const FAULTS = ['drop request', 'drop reply', '429', '5xx', '5xx after acting', 'late'] as const;
/** An order's POST is where a fault matters most, so it meets more of them. */
const ORDER_FAULTS_TIMES = 3;
const SLOW_TO_SHOW = 0.2;

function responseOf(reply: AlpacaReply): Response {
  return new Response(textOf(reply) || null, { status: reply.status });
}

/** The network between every instance and Alpaca. It opens no socket. */
export class Line {
  readonly connection: AlpacaConnection;
  /** The share of requests that fail. */
  faultShare = 0;
  readonly #api: AlpacaApi;
  readonly #parts: { dice: Dice; journal: Journal; audit: BrokerAudit };
  readonly #late: (() => void)[] = [];

  constructor(
    exchange: AlpacaExchange,
    parts: { dice: Dice; journal: Journal; audit: BrokerAudit },
  ) {
    this.#api = new AlpacaApi(exchange);
    this.#parts = parts;
    this.connection = { ...this.#api.keys, baseUrl: 'http://127.0.0.1', loopback: true };
  }

  async read(given: Request): Promise<Sent> {
    const { method, url, headers } = given;
    const request = { method, url: new URL(url), headers, body: await given.text() };
    return { ...request, endpoint: endpointOf(request) ?? url };
  }

  /** Orders that were on their way arrive, and every order shows. */
  catchUp(): void {
    for (const arrive of this.#late.splice(0)) arrive();
    this.#api.reveal();
  }

  send(request: Sent, caller: string): Response {
    const { dice, journal } = this.#parts;
    const isOrder = request.endpoint === 'place';
    const deliver = () => this.#deliver(request, caller);
    if (!dice.chance(this.faultShare * (isOrder ? ORDER_FAULTS_TIMES : 1)))
      return responseOf(deliver());

    const fault = dice.pick(FAULTS);
    journal.note(`  fault: ${fault}`);
    const acts = fault === 'drop reply' || fault === '5xx after acting';
    if (acts && deliver().status === 200 && isOrder) journal.count('orders taken with no answer');
    if (fault === 'late' && isOrder) {
      journal.count('orders that arrived after their timeout');
      this.#late.push(deliver);
    } else if (fault === 'late' || fault.startsWith('drop')) {
      journal.count(acts ? 'replies dropped' : 'requests dropped');
    } else {
      journal.count(fault === '429' ? 'replies of 429' : 'replies of 5xx');
      return responseOf(replyWithStatus(fault === '429' ? 429 : dice.pick([500, 502, 503, 504])));
    }
    throw fault === 'late'
      ? new DOMException('No answer', 'TimeoutError')
      : new TypeError('fetch failed');
  }

  #deliver(request: Sent, caller: string): AlpacaReply {
    const { dice, journal, audit } = this.#parts;
    const isOrder = request.endpoint === 'place';
    this.#api.hidesNewOrders = isOrder && this.faultShare > 0 && dice.chance(SLOW_TO_SHOW);
    const reply = this.#api.answer(request);
    if (typeof reply === 'string') throw new Error(`The API answered "${reply}" unasked.`);
    if (!isOrder) return reply;
    if (reply.status === 200 && this.#api.hidesNewOrders)
      journal.count('orders that were slow to show');
    audit.sawOrder(caller, request.body, reply);
    return reply;
  }
}
