import { accountBody, orderBody, positionsBody } from './alpaca-bodies.ts';
import { isOpen, type AlpacaExchange } from './alpaca-exchange.ts';
import { AlpacaRefusal, malformed, missing } from './alpaca-rules.ts';

export type AlpacaEndpoint = 'account' | 'positions' | 'place' | 'find' | 'list' | 'cancel';

const ROUTES: [AlpacaEndpoint, RegExp][] = [
  ['account', /^GET \/v2\/account$/],
  ['positions', /^GET \/v2\/positions$/],
  ['place', /^POST \/v2\/orders$/],
  ['find', /^GET \/v2\/orders:by_client_order_id$/],
  ['list', /^GET \/v2\/orders$/],
  ['cancel', /^DELETE \/v2\/orders\/[\w-]+$/],
];

export interface AlpacaRequest {
  method: string;
  url: URL;
  headers: Headers;
  body: string;
}

/** An object is sent as JSON. */
export interface AlpacaReply {
  status: number;
  body: string | object;
  headers?: Record<string, string>;
}

/** A reply, a cut line, a line cut within the body, or no answer. */
export type AlpacaAnswer = AlpacaReply | 'drop' | 'cut' | 'hang';

export interface AlpacaFault {
  /** A status is sent with the body that Alpaca or its gateway gives it. */
  answer: AlpacaAnswer | number;
  /** The request is carried out first, and only its reply is lost. */
  afterActing?: boolean;
  /** Unset: until `restore`. */
  times?: number;
}

export const textOf = ({ body }: AlpacaReply) =>
  typeof body === 'string' ? body : JSON.stringify(body);

export function endpointOf({ method, url }: AlpacaRequest): AlpacaEndpoint | undefined {
  return ROUTES.find(([, route]) => route.test(`${method} ${url.pathname}`))?.[0];
}

export function replyWithStatus(status: number): AlpacaReply {
  if (status === 401) return { status, body: { message: 'unauthorized' } };
  if (status === 429) return { status, body: { code: 42_910_000, message: 'rate limit exceeded' } };
  return { status, body: `<html><h1>${status}</h1></html>` };
}

/** Alpaca's Trading API over an exchange, with faults on demand and no transport. */
export class AlpacaApi {
  readonly exchange: AlpacaExchange;
  keys = { keyId: 'PKTEST7Q2M4ZR8WX1B5C', secretKey: 'sEcReT9fJ3kLm0pQ7vXy2Zb5Nc8Rt1Wd4Hg6Ua' };
  /** While true, a new order is taken and can fill, but no read shows it until `reveal`. */
  hidesNewOrders = false;
  readonly #hidden = new Set<string>();
  readonly #asked: AlpacaRequest[] = [];
  readonly #faults = new Map<AlpacaEndpoint | 'all', AlpacaFault>();

  constructor(exchange: AlpacaExchange) {
    this.exchange = exchange;
  }

  requests(endpoint?: AlpacaEndpoint): AlpacaRequest[] {
    return this.#asked.filter((request) => !endpoint || endpointOf(request) === endpoint);
  }

  fail(endpoint: AlpacaEndpoint | 'all', fault: AlpacaFault): void {
    this.#faults.set(endpoint, { ...fault });
  }

  restore(): void {
    this.#faults.clear();
  }

  reveal(): void {
    this.hidesNewOrders = false;
    this.#hidden.clear();
  }

  answer(request: AlpacaRequest): AlpacaAnswer {
    this.#asked.push(request);
    const { headers } = request;
    const known =
      headers.get('APCA-API-KEY-ID') === this.keys.keyId &&
      headers.get('APCA-API-SECRET-KEY') === this.keys.secretKey;
    if (!known) return replyWithStatus(401);
    const endpoint = endpointOf(request);
    if (!endpoint) return replyWithStatus(404);

    const fault = [this.#faults.get(endpoint), this.#faults.get('all')].find(
      (each) => each && each.times !== 0,
    );
    if (!fault) return this.#carryOut(endpoint, request);
    if (fault.times) fault.times -= 1;
    if (fault.afterActing) this.#carryOut(endpoint, request);
    return typeof fault.answer === 'number' ? replyWithStatus(fault.answer) : fault.answer;
  }

  #carryOut(endpoint: AlpacaEndpoint, request: AlpacaRequest): AlpacaReply {
    try {
      if (endpoint !== 'cancel') return { status: 200, body: this.#bodyFor(endpoint, request) };
      this.exchange.cancel(request.url.pathname.split('/').at(-1) ?? '');
      return { status: 204, body: '' };
    } catch (error) {
      if (error instanceof AlpacaRefusal) return { status: error.status, body: error.body };
      throw error;
    }
  }

  #bodyFor(endpoint: Exclude<AlpacaEndpoint, 'cancel'>, { url, body }: AlpacaRequest): object {
    switch (endpoint) {
      case 'account':
        return accountBody(this.exchange);
      case 'positions':
        return positionsBody(this.exchange);
      case 'place':
        return this.#place(JSON.parse(body));
      case 'find':
        return this.#find(url.searchParams.get('client_order_id'));
      case 'list':
        return this.#list(url.searchParams);
    }
  }

  /** The reply is never the fill: that shows at the next read. */
  #place(terms: unknown): object {
    const order = this.exchange.place(terms);
    if (this.hidesNewOrders) this.#hidden.add(order.id);
    const body = orderBody(order);
    if (order.status === 'pending_new') order.status = 'new';
    this.exchange.match();
    return body;
  }

  #visible() {
    return this.exchange.orders.filter(({ id }) => !this.#hidden.has(id));
  }

  #find(clientOrderId: string | null): object {
    const order = this.#visible().find((each) => each.client_order_id === clientOrderId);
    if (!order) throw missing(`order not found for ${clientOrderId}`);
    return orderBody(order);
  }

  #list(query: URLSearchParams): object[] {
    const limit = Number(query.get('limit') ?? 50);
    if (limit > 500) throw malformed('limit must be at most 500');
    const status = query.get('status') ?? 'open';
    const all = this.#visible();
    const before = all.findIndex(({ id }) => id === query.get('before_order_id'));
    // Pages overlap, as Alpaca's have been seen to.
    const listed = (before < 0 ? all : all.slice(0, before + 1)).filter(
      (order) => status === 'all' || isOpen(order) === (status === 'open'),
    );
    const ordered = query.get('direction') === 'asc' ? listed : listed.toReversed();
    return ordered.slice(0, limit).map(orderBody);
  }
}
