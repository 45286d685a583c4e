import { nullIfExpected, UnavailableError } from '../../domain/failures/refusals.ts';
import type { Sourced } from '../../domain/market/sourced.ts';
import { sourceStatusOf, type SourceStatus } from '../../domain/sources/source-status.ts';
import { unavailableBecause } from '../../domain/sources/vendor-error.ts';
import { VENDOR_IDS, VENDORS, type VendorId } from '../../domain/sources/vendors.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import type { MarketCache } from '../../ports/market-cache.ts';
import type { SourceLedger } from '../../ports/source-ledger.ts';
import type { Probe, VendorAccess } from '../../ports/vendor-access.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Settings } from '../../settings/settings.ts';
import { vendorAccountOf, type VendorAccount } from '../../settings/vendor-account.ts';
import type { Topic } from '../market/topics.ts';
import { vendorCall, type Gate, type VendorCall } from '../market/vendor-call.ts';
import { createGates, type Manner, type RequestWatcher } from './gate.ts';

/**
 * One request, for which `fetch` is called at most once. Null when the vendor is not in use. When
 * it fails, its last answer comes with `fallback` set, or else `UnavailableError` is thrown.
 */
export type AskVendor<Value> = (
  vendor: VendorId,
  subject: string,
  fetch: (access: VendorAccess) => Promise<Value>,
  manner?: Pick<Manner, 'background'> & {
    /** No request is made: it gives the last answer of any age, or null. */
    cachedOnly?: boolean;
  },
) => Promise<Sourced<Value> | null>;

/** The outside vendors. Keys and quotas are read at each use. */
export interface Sources {
  /** It has its key, and neither `OFFLINE` nor a folder rules it out. */
  inUse(vendor: VendorId): boolean;
  /** Call it once and keep the result, which holds the topic's answers and requests in flight. */
  topic<Value>(topic: Topic<Value>): AskVendor<Value>;
  /** For a source that makes its own requests. */
  gate(vendor: VendorId, manner?: Pick<Manner, 'background'>): Gate;
  /** The same sources and quotas, with no symbol read from or written to the database. */
  incognito(): Sources;
  /** One for each vendor, in two SQL statements. */
  statuses(): Promise<SourceStatus[]>;
  /** One counted request, perhaps with unsaved settings. `UnavailableError` says what is wrong. */
  probe(vendor: VendorId, trial?: Settings): Promise<void>;
}

export interface SourcesOptions {
  settings: Settings;
  ledger: SourceLedger;
  cache: MarketCache;
  probes: Partial<Record<VendorId, Probe>>;
  onRequest?: RequestWatcher;
}

export const NO_CACHE: MarketCache = { get: async () => null, put: async () => {} };

const PROBE: Topic<unknown> = { name: 'test', lifetimeMs: 0, schema: null };

const SHUT: Gate = { lane: 'shut', pass: () => Promise.reject(new UnavailableError('Not asked.')) };

const timeoutMsIn = (settings: Settings) => settings.get(FIELDS.marketTimeoutSeconds) * SECOND_MS;

function accessOf({ vendor, origin, apiKey }: VendorAccount, signal: AbortSignal): VendorAccess {
  return { vendor, origin, apiKey, signal };
}

async function readStatuses({ settings, ledger }: SourcesOptions): Promise<SourceStatus[]> {
  const accounts = VENDOR_IDS.map((vendor) => vendorAccountOf(settings, vendor));
  const ids = accounts.map(({ id }) => id);
  const [health, spent] = await Promise.all([ledger.health(ids), ledger.spent(ids)]);
  return accounts.map(({ id, vendor, unused, quotas }) => {
    const standing = {
      unused,
      quotas,
      health: health.filter(({ account }) => account === id),
      spent: spent.filter(({ account }) => account === id).map(({ at }) => at),
    };
    return sourceStatusOf(vendor, standing, Date.now());
  });
}

export function createSources(options: SourcesOptions): Sources {
  const { settings, probes } = options;
  const gateOf = createGates(options.ledger, options.onRequest);
  const timeoutMs = () => timeoutMsIn(settings);

  async function probe(vendor: VendorId, trial = settings): Promise<void> {
    const account = vendorAccountOf(trial, vendor);
    const ask = probes[vendor];
    const refusal = (reason: string) => new UnavailableError(unavailableBecause(vendor, reason));
    if (account.unused === 'NO_KEY') throw refusal(`${vendor}_API_KEY is not set`);
    if (account.unused === 'OFFLINE') throw refusal('OFFLINE is set');
    if (!ask) throw refusal('it has no test');
    const caller = { name: VENDORS[vendor].name, timeoutMs: () => timeoutMsIn(trial), cache: null };
    const gate = gateOf(account, { test: true });
    await vendorCall(caller, PROBE)('', (signal) => ask(accessOf(account, signal)), gate);
  }

  const over = (cache: MarketCache, incognito: boolean): Sources => ({
    inUse: (vendor) => vendorAccountOf(settings, vendor).unused === null,
    topic<Value>(topic: Topic<Value>): AskVendor<Value> {
      const calls = new Map<VendorId, VendorCall<Value>>();
      return async (vendor, subject, fetch, manner) => {
        const account = vendorAccountOf(settings, vendor);
        if (account.unused) return null;
        const { name } = VENDORS[vendor];
        const call = calls.get(vendor) ?? vendorCall({ name, timeoutMs, cache }, topic);
        calls.set(vendor, call);
        const ask = (signal: AbortSignal) => fetch(accessOf(account, signal));
        if (manner?.cachedOnly) return call(subject, ask, SHUT).catch(nullIfExpected);
        return call(subject, ask, gateOf(account, { ...manner, incognito }));
      };
    },
    gate: (vendor, manner) => gateOf(vendorAccountOf(settings, vendor), { ...manner, incognito }),
    incognito: () => over(NO_CACHE, true),
    statuses: () => readStatuses(options),
    probe,
  });
  return over(options.cache, false);
}
