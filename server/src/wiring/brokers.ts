import { createAlpacaBroker } from '../adapters/alpaca/alpaca-broker.ts';
import { createKeylessBroker } from '../adapters/alpaca/keyless-broker.ts';
import { createBuiltInBroker } from '../adapters/built-in/built-in-broker.ts';
import { realClock } from '../adapters/clock/real-clock.ts';
import { createBookStore } from '../db/orders/book-store.ts';
import { SECOND_MS } from '../domain/time/instant.ts';
import type { Clock } from '../ports/clock.ts';
import type { MarketData } from '../ports/market-data.ts';
import { readPrices } from '../services/orders/read-pricing.ts';
import { createTrading, type Trading } from '../services/orders/trading.ts';
import { alpacaOf, alpacaProblemOf } from '../settings/alpaca.ts';
import { FIELDS } from '../settings/fields.ts';
import type { Settings } from '../settings/settings.ts';
import type { Storage } from './storage.ts';

const ALPACA_TIMEOUT_MS = 10 * SECOND_MS;

function alpacaBrokerOf(settings: Settings) {
  const problem = alpacaProblemOf(settings);
  if (problem !== null && settings.get(FIELDS.now) === null) return createKeylessBroker(problem);
  const connection = alpacaOf(settings);
  // Alpaca fills at today's prices, which a practice in the past must never meet.
  if (!connection || (settings.get(FIELDS.now) !== null && !connection.loopback)) return null;
  return createAlpacaBroker(connection, {
    offline: settings.get(FIELDS.offline),
    timeoutMs: ALPACA_TIMEOUT_MS,
  });
}

export async function wireBrokers(
  { settings, savedSettings, database }: Storage,
  market: MarketData,
  clock: Clock,
): Promise<Trading> {
  const trading = createTrading({
    builtIn: (accountId) =>
      createBuiltInBroker({
        store: createBookStore(database.prisma, accountId),
        pricesOf: (symbols) => readPrices(market, symbols),
        clock,
      }),
    alpaca: null,
    realClock,
  });
  await savedSettings.follow(
    () => [alpacaOf(settings), alpacaProblemOf(settings)],
    () => (trading.alpaca = alpacaBrokerOf(settings)),
  );
  return trading;
}
