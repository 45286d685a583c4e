import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import type { AlpacaEndpoint } from '../support/alpaca-api.ts';
import { accountBody, orderBody, positionsBody } from '../support/alpaca-bodies.ts';
import { brokerOrder, useAlpaca } from '../support/alpaca-fixture.ts';
import { lacksSharedData, sharedPath } from '../support/shared-data.ts';

function recorded(name: string): Record<string, unknown> {
  const text = readFileSync(sharedPath('providers/samples/alpaca', `${name}.json`), 'utf8');
  return z.record(z.string(), z.unknown()).parse(JSON.parse(text));
}

describe.skipIf(lacksSharedData("Alpaca's recordings"))("Alpaca's recorded replies", () => {
  const alpaca = useAlpaca();
  const replay = (endpoint: AlpacaEndpoint, body: object, status = 200) =>
    alpaca().api.fail(endpoint, { answer: { status, body } });
  const recordedOrder = () =>
    brokerOrder({
      clientOrderId: String(recorded('no-licence/order-notional-filled').client_order_id),
    });

  it.each([
    ['no-licence/account', 'no-licence/position', '37571.34', '0.550448601', '29.971926'],
    ['doc-account', 'doc-position', '122086.5', '4', '600'],
  ])('give cash and holdings from %s', async (account, position, cash, available, value) => {
    replay('account', recorded(account));
    replay('positions', [recorded(position)]);
    expect(await alpaca().broker.readAccount()).toMatchObject({
      cash,
      blocked: null,
      positions: [{ available, value, stale: false }],
    });
  });

  it('give an order by amount that is taken, and then filled', async () => {
    const { broker } = alpaca();
    replay('place', recorded('no-licence/order-notional-pending_new'));
    replay('find', recorded('no-licence/order-notional-filled'));
    expect(await broker.submit(recordedOrder())).toMatchObject({
      report: { status: 'ACCEPTED', notional: '20', quantity: null, filled: null },
    });
    expect(await broker.find(recordedOrder().clientOrderId)).toMatchObject({
      status: 'FILLED',
      filled: {
        quantity: '0.367004479',
        averagePrice: '54.468',
        value: '19.989999962172',
        at: Date.parse('2026-11-16T16:10:50.686Z'),
      },
    });
  });

  it('give open orders in a coin and a share', async () => {
    replay('list', [recorded('doc-order-crypto'), recorded('doc-order-equity-limit')]);
    expect(await alpaca().broker.openOrders()).toMatchObject([
      { symbol: 'ETH-USD', quantity: '0.02', limitPrice: '2100', status: 'ACCEPTED' },
      { symbol: 'AAPL', quantity: '2', limitPrice: '150', status: 'ACCEPTED' },
    ]);
  });

  it.each(['error-buying-power', 'error-insufficient-qty'])(
    'give %s as a refusal',
    async (name) => {
      const body = recorded(`no-licence/${name}`);
      replay('place', body, 403);
      expect(await alpaca().broker.submit(brokerOrder())).toEqual({
        outcome: 'REFUSED',
        reason: `Alpaca answered HTTP 403: ${String(body.message)}.`,
      });
    },
  );

  it('give the first order for a repeated client id', async () => {
    replay('place', recorded('no-licence/error-duplicate-client-order-id'), 422);
    replay('find', recorded('no-licence/order-notional-filled'));
    expect(await alpaca().broker.submit(recordedOrder())).toMatchObject({
      outcome: 'TAKEN',
      report: { status: 'FILLED' },
    });
  });

  it('have every field that the loopback server sends, with the same type', async () => {
    const { broker, exchange } = alpaca();
    await broker.submit(brokerOrder({ quantity: null, notional: '20' }));
    const typesOf = (body: object = {}) =>
      Object.fromEntries(Object.entries(body).map(([name, value]) => [name, typeof value]));
    for (const [name, body] of [
      ['account', accountBody(exchange)],
      ['position', positionsBody(exchange)[0]],
      ['order-notional-filled', orderBody(exchange.order('mine-1'))],
    ] as const) {
      expect(body).toBeDefined();
      expect(typesOf(recorded(`no-licence/${name}`))).toMatchObject(typesOf(body));
    }
  });
});
