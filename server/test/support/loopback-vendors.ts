import { onTestFinished } from 'vitest';
import type { VendorId } from '../../src/domain/sources/vendors.ts';
import type { Environment } from '../../src/settings/settings.ts';
import { loopbackYahoo } from './loopback-yahoo.ts';
import {
  startAlphaVantageServer,
  startFinnhubServer,
  type AlphaVantageData,
  type FinnhubData,
} from './quote-vendors.ts';
import type { YahooListing } from './yahoo-server.ts';

/** With characters that an address must encode. */
export const VENDOR_KEY = 'Secret+Key/42=&';

export interface VendorData {
  yahoo?: YahooListing[];
  finnhub?: Omit<FinnhubData, 'keys'>;
  alphaVantage?: Omit<AlphaVantageData, 'keys'>;
  environment?: Environment;
}

/** For one test: the market over Yahoo, Finnhub and Alpha Vantage, with the date held still. */
export async function loopbackVendors(realNow: string, data: VendorData = {}) {
  const finnhub = await startFinnhubServer({ keys: [VENDOR_KEY], ...data.finnhub });
  const alphaVantage = await startAlphaVantageServer({ keys: [VENDOR_KEY], ...data.alphaVantage });
  onTestFinished(async () => {
    await Promise.all([finnhub.close(), alphaVantage.close()]);
  });
  const environment = {
    FINNHUB_API_KEY: VENDOR_KEY,
    FINNHUB_BASE_URL: finnhub.url,
    ALPHA_VANTAGE_API_KEY: VENDOR_KEY,
    ALPHA_VANTAGE_BASE_URL: alphaVantage.url,
    ALPHA_VANTAGE_QUOTA: '25/day',
    ...data.environment,
  };
  const { server: yahoo, ...rest } = await loopbackYahoo(realNow, data.yahoo, environment);
  const statusOf = async (vendor: VendorId) =>
    (await rest.sources.statuses()).find(({ id }) => id === vendor);
  return { ...rest, yahoo, finnhub, alphaVantage, environment, statusOf };
}
