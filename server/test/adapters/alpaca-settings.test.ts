import { afterEach, describe, expect, it, vi } from 'vitest';
import { createAlpacaBroker } from '../../src/adapters/alpaca/alpaca-broker.ts';
import { UnavailableError } from '../../src/domain/failures/refusals.ts';
import { SetupError } from '../../src/domain/failures/setup-error.ts';
import { alpacaOf } from '../../src/settings/alpaca.ts';
import { Settings, type Environment } from '../../src/settings/settings.ts';
import { brokerOrder } from '../support/alpaca-fixture.ts';

const PAPER = 'https://paper-api.alpaca.markets';
const KEYS = { ALPACA_API_KEY: 'the-id', ALPACA_SECRET_KEY: 'the-secret' };
const CONNECTION = { keyId: 'the-id', secretKey: 'the-secret', baseUrl: PAPER, loopback: false };

const connectionOf = (environment: Environment) => alpacaOf(new Settings(environment));

describe("Alpaca's settings", () => {
  it('mean the built-in broker without keys, and the paper host with them', () => {
    expect(connectionOf({ ALPACA_BASE_URL: PAPER })).toBeNull();
    expect(connectionOf(KEYS)).toEqual(CONNECTION);
  });

  it.each(Object.keys(KEYS))('are an error without %s', (name) => {
    const half = () => connectionOf({ ...KEYS, [name]: '' });
    expect(half).toThrow(SetupError);
    expect(half).toThrow(`Alpaca needs ${name} too.`);
  });

  it.each([
    [`${PAPER}/`, PAPER, false],
    [`${PAPER}/v2`, PAPER, false],
    ['https://PAPER-API.alpaca.markets/v2/', PAPER, false],
    ['http://127.0.0.1:8123/v2', 'http://127.0.0.1:8123', true],
    ['http://[::1]:8123', 'http://[::1]:8123', true],
  ])('take the address %s', (given, baseUrl, loopback) => {
    expect(connectionOf({ ...KEYS, ALPACA_BASE_URL: given })).toMatchObject({ baseUrl, loopback });
  });

  it.each([
    'https://api.alpaca.markets',
    'https://api.alpaca.markets/v2',
    'http://paper-api.alpaca.markets',
    `${PAPER}:8443`,
    `${PAPER}.example.com`,
    `${PAPER}@api.alpaca.markets`,
    `${PAPER}/v2/orders`,
    `${PAPER}?to=live`,
    'http://127.0.0.1.example.com',
    'paper',
  ])('refuse the address %s', (given) => {
    expect(() => connectionOf({ ...KEYS, ALPACA_BASE_URL: given })).toThrow(
      /^ALPACA_BASE_URL .*Candor is paper only/,
    );
  });
});

describe('the paper host', () => {
  afterEach(() => vi.unstubAllEnvs());

  function brokerWithoutNetwork(offline: boolean) {
    const fetch = vi.fn<typeof globalThis.fetch>(async () => Response.json([]));
    return { fetch, broker: createAlpacaBroker(CONNECTION, { offline, timeoutMs: 30_000, fetch }) };
  }

  it('is sent nothing under OFFLINE', async () => {
    const { broker, fetch } = brokerWithoutNetwork(true);
    await expect(broker.readAccount()).rejects.toThrow(UnavailableError);
    await expect(broker.find('mine-1')).rejects.toThrow('OFFLINE');
    await expect(broker.openOrders()).rejects.toThrow('OFFLINE');
    await expect(broker.cancel('theirs-1')).rejects.toThrow('OFFLINE');
    expect(await broker.submit(brokerOrder())).toMatchObject({ outcome: 'REFUSED' });
    expect(fetch).not.toHaveBeenCalled();
  });

  it("gets Candor's keys, whatever the SDK's own variables say", async () => {
    vi.stubEnv('APCA_API_BASE_URL', 'https://api.alpaca.markets');
    for (const name of ['KEY_ID', 'SECRET_KEY', 'OAUTH_TOKEN']) {
      vi.stubEnv(`APCA_API_${name}`, 'of-another-program');
    }
    const { broker, fetch } = brokerWithoutNetwork(false);
    await broker.openOrders();
    const [[url, init] = []] = fetch.mock.calls;
    expect(url).toBe(`${PAPER}/v2/orders?status=open&limit=500&direction=desc`);
    expect(init?.headers).toMatchObject({ 'APCA-API-SECRET-KEY': 'the-secret' });
    expect(JSON.stringify(init)).not.toContain('of-another-program');
  });
});
