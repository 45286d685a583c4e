import { afterAll, beforeEach } from 'vitest';
import { z } from 'zod';
import { MINUTE_MS } from '../../src/domain/time/instant.ts';
import { startAlpacaServer } from './alpaca-server.ts';
import { FOLDER_END, startDesk } from './desk-fixture.ts';
import { traderOf } from './trader.ts';

/** For one test file: the real server, with its owner at a loopback Alpaca that each test finds new. */
export async function startAlpacaDesk() {
  const alpaca = await startAlpacaServer({ QUIL: '100', ZETA: '50' });
  afterAll(() => alpaca.close());
  const desk = await startDesk('MODEL', { ...alpaca.environment, CANDOR_NOW: FOLDER_END });
  const { server, api, model } = desk;
  const { exchange } = alpaca;
  exchange.now = () => server.desk.clock.now();
  const trader = traderOf(api);

  const reconcile = (fields = '__typename') =>
    api.query(
      `mutation { accountReconcile(input: {}) { ... on AccountStatus { ${fields} } ... on Error { message } } }`,
    );
  beforeEach(async () => {
    alpaca.api.restore();
    alpaca.api.reveal();
    Object.assign(exchange, { marketOpen: true, fillsByItself: true, accountFields: {} });
    exchange.reset();
    exchange.setPrice('QUIL', '100');
    await reconcile();
  });

  const clientIdOf = async (id: string) =>
    z.object({ clientOrderId: z.string() }).parse(await trader.order(id, 'clientOrderId'))
      .clientOrderId;

  return {
    ...desk,
    alpaca,
    exchange,
    trader,
    reconcile,
    clientIdOf,
    status: (fields: string) => api.query(`{ accountStatus { ${fields} } }`),
    /** How often Alpaca was sent this order. */
    postsOf: async (id: string) => {
      const clientOrderId = await clientIdOf(id);
      return alpaca.api.requests('place').filter(({ body }) => body.includes(clientOrderId)).length;
    },
    /** As if every order so far had been sent two minutes ago. */
    ageOrders: async () => {
      const sentAt = new Date(Date.now() - 2 * MINUTE_MS);
      await server.desk.prisma.order.updateMany({ data: { sentAt } });
    },
    async decideToBuy(symbol: string) {
      model.respond = ({ agent }) =>
        agent === 'manager' ? { fields: { action: 'BUY', confidence: 0.7, size: 0.03 } } : {};
      const runId = await api.finish('analyze', { symbols: [symbol], depth: 'FAST' });
      const decision = z.object({
        id: z.string(),
        stop: z.object({ amount: z.string() }),
        riskFlags: z.array(z.object({ rule: z.string() })),
      });
      return z
        .object({ decisions: z.tuple([decision]) })
        .parse(await api.read(runId, 'decisions { id stop { amount } riskFlags { rule } }'))
        .decisions[0];
    },
  };
}
