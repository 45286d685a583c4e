import { inspect } from 'node:util';
import { describe, expect, it } from 'vitest';
import { UnavailableError } from '../../src/domain/failures/refusals.ts';
import type { AlpacaFault } from '../support/alpaca-api.ts';
import { brokerAt, brokerOrder, useAlpaca } from '../support/alpaca-fixture.ts';

const alpaca = useAlpaca();
type Answer = AlpacaFault['answer'];
const PASSING: Answer[] = [429, 500, 503, 'drop', 'cut'];
const UNREADABLE: Answer[] = [
  { status: 200, body: '<html>Sign in to the Wi-Fi</html>' },
  { status: 200, body: {} },
];

describe('a read from Alpaca', () => {
  it.each(PASSING)('is tried again after %j', async (answer) => {
    const { api, broker } = alpaca();
    api.fail('account', { answer, times: 2 });
    expect((await broker.readAccount()).cash).toBe('100000');
    expect(api.requests('account')).toHaveLength(3);
  });

  it.each(PASSING)('gives up after three of %j', async (answer) => {
    const { api, broker } = alpaca();
    api.fail('all', { answer });
    await expect(broker.find('mine-1')).rejects.toThrow(UnavailableError);
    expect(api.requests()).toHaveLength(3);
  });

  it.each<[Answer, RegExp]>([
    [401, /refused the keys.*ALPACA_API_KEY and ALPACA_SECRET_KEY/],
    [{ status: 403, body: { message: 'forbidden.' } }, /refused the keys.*ALPACA_API_KEY/],
    [{ status: 422, body: { code: 1, message: 'invalid id' } }, /HTTP 422: invalid id\./],
    [404, /HTTP 404\. Check ALPACA_BASE_URL/],
    ...UNREADABLE.map((answer): [Answer, RegExp] => [answer, /could not be read/]),
  ])('fails at once on %j, and is not taken for "no such order"', async (answer, message) => {
    const { api, broker } = alpaca();
    api.fail('all', { answer });
    await expect(broker.find('mine-1')).rejects.toThrow(message);
    expect(api.requests()).toHaveLength(1);
  });

  it('ends at its deadline', async () => {
    const server = alpaca();
    server.api.fail('all', { answer: 'hang' });
    await expect(brokerAt(server, { timeoutMs: 200 }).readAccount()).rejects.toThrow(
      'Alpaca gave no answer in 0.2 s.',
    );
  });

  it('fails rather than show no positions', async () => {
    const { api, broker } = alpaca();
    api.fail('positions', { answer: { status: 200, body: [{ symbol: 'ZVX', qty: 'NaN' }] } });
    await expect(broker.readAccount()).rejects.toThrow(UnavailableError);
  });
});

describe('sending an order to Alpaca', () => {
  it.each<Answer>(['drop', 'cut', 408, 500, 504, ...UNREADABLE])(
    'is unknown after %j, is not repeated, and is found by its client id',
    async (answer) => {
      const { api, broker } = alpaca();
      api.fail('place', { answer, afterActing: true });
      expect(await broker.submit(brokerOrder())).toMatchObject({ outcome: 'UNKNOWN' });
      expect(api.requests('place')).toHaveLength(1);
      expect(await broker.find('mine-1')).toMatchObject({ status: 'FILLED' });
    },
  );

  it('is unknown after a timeout', async () => {
    const server = alpaca();
    server.api.fail('place', { answer: 'hang', afterActing: true });
    expect(await brokerAt(server, { timeoutMs: 200 }).submit(brokerOrder())).toEqual({
      outcome: 'UNKNOWN',
      reason: 'Alpaca gave no answer in 0.2 s.',
    });
  });

  it.each([
    [429, 'fewer requests'],
    [401, 'ALPACA_API_KEY'],
    [400, 'HTTP 400'],
  ])('is refused after %i, and is not repeated', async (answer, words) => {
    const { api, broker } = alpaca();
    api.fail('place', { answer, times: 1 });
    const submission = await broker.submit(brokerOrder());
    expect(submission.outcome === 'REFUSED' && submission.reason).toContain(words);
    expect(api.requests()).toHaveLength(1);
  });

  it.each([
    [{ quantity: '5000' }, 'insufficient buying power'],
    [{ side: 'SELL', quantity: '0.5' }, 'requested: 0.5, available: 0'],
    [{ side: 'SELL', symbol: 'BRK-B' }, 'potential wash trade'],
    [{ symbol: 'NOPE' }, 'asset "NOPE" not found'],
    [{ quantity: '0' }, 'invalid qty'],
  ] as const)("of %j is refused in Alpaca's words", async (changes, words) => {
    const { broker, exchange } = alpaca();
    exchange.refusesWashTrades = true;
    const resting = { symbol: 'BRK-B', type: 'LIMIT', limitPrice: '400' } as const;
    await broker.submit(brokerOrder({ clientOrderId: 'resting', ...resting }));
    const submission = await broker.submit(brokerOrder(changes));
    expect(submission.outcome === 'REFUSED' && submission.reason).toContain(words);
  });

  it('a second time gives the first order', async () => {
    const { broker, exchange } = alpaca();
    await broker.submit(brokerOrder());
    expect(await broker.submit(brokerOrder())).toMatchObject({
      outcome: 'TAKEN',
      report: { status: 'FILLED' },
    });
    expect(exchange.orders).toHaveLength(1);
  });

  it('a second time is unknown, never refused, while the first cannot be seen', async () => {
    const { api, broker } = alpaca();
    api.hidesNewOrders = true;
    await broker.submit(brokerOrder());
    expect(await broker.submit(brokerOrder())).toMatchObject({ outcome: 'UNKNOWN' });
    api.reveal();
    api.fail('find', { answer: 401 });
    expect(await broker.submit(brokerOrder())).toMatchObject({ outcome: 'UNKNOWN' });
  });
});

describe('a cancel at Alpaca', () => {
  it('is tried again, and fails if it never gets through', async () => {
    const { api, broker, exchange } = alpaca();
    await broker.submit(brokerOrder({ type: 'LIMIT', limitPrice: '90' }));
    const order = exchange.order('mine-1');
    api.fail('cancel', { answer: 503, times: 4 });
    await expect(broker.cancel(order.id)).rejects.toThrow(UnavailableError);
    await broker.cancel(order.id);
    expect(order.status).toBe('canceled');
  });
});

describe('the keys', () => {
  it.each([200, 401, 403, 422, 500])('are in no error when a %i echoes them', async (status) => {
    const { api, broker } = alpaca();
    const { keyId, secretKey } = api.keys;
    const echo = `no good: id=${keyId}, "${secretKey.slice(0, 20)}..."`;
    for (const body of [echo, { code: 1, message: echo }]) {
      api.fail('all', { answer: { status, body } });
      const error = await broker.readAccount().catch((thrown: unknown) => thrown);
      const shown = inspect([error, await broker.submit(brokerOrder())], { depth: null });
      expect(error).toBeInstanceOf(UnavailableError);
      expect(shown).not.toContain(keyId.slice(0, 8));
      expect(shown).not.toContain(secretKey.slice(0, 8));
    }
  });

  it('follow no redirect', async () => {
    const { api, broker, url } = alpaca();
    const headers = { location: `${url}/elsewhere` };
    api.fail('all', { answer: { status: 307, body: '', headers } });
    await expect(broker.readAccount()).rejects.toThrow('HTTP 307');
    expect(await broker.submit(brokerOrder())).toMatchObject({ outcome: 'UNKNOWN' });
    const paths = api.requests().map((request) => request.url.pathname);
    expect(paths).toEqual(['/v2/account', '/v2/orders']);
  });
});
