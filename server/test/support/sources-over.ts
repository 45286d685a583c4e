import { PROBES } from '../../src/adapters/vendor/vendor-requests.ts';
import type { Health } from '../../src/domain/sources/health.ts';
import { quotaUse } from '../../src/domain/sources/quota.ts';
import type { VendorId } from '../../src/domain/sources/vendors.ts';
import type { Instant } from '../../src/domain/time/instant.ts';
import type { SourceLedger } from '../../src/ports/source-ledger.ts';
import type { VendorAccess } from '../../src/ports/vendor-access.ts';
import { createSources, type SourcesOptions } from '../../src/services/sources/sources.ts';
import { Settings, type Environment } from '../../src/settings/settings.ts';
import { memoryCache } from './stub-source.ts';

export function memoryLedger(): SourceLedger {
  const requests: { account: string; at: Instant }[] = [];
  const rows: (Health & { account: string })[] = [];
  function rowOf(account: string, topic: string): Health {
    const found = rows.find((row) => row.account === account && row.topic === topic);
    if (found) return found;
    const row = { account, topic, answeredAt: null, lastError: null, outages: 0, restsUntil: null };
    rows.push(row);
    return row;
  }
  return {
    async take(account, quotas, now) {
      const spent = requests.filter((one) => one.account === account).map(({ at }) => at);
      for (const quota of quotas.toReversed()) {
        const { remaining, resetsAt } = quotaUse(quota, spent, now);
        if (remaining === 0 && resetsAt !== null) return { ...quota, resetsAt };
      }
      requests.push({ account, at: now });
      return null;
    },
    spent: async (accounts) => requests.filter(({ account }) => accounts.includes(account)),
    health: async (accounts) =>
      structuredClone(rows.filter(({ account }) => accounts.includes(account))),
    async answered(account, topic, at) {
      Object.assign(rowOf(account, topic), { answeredAt: at, outages: 0 });
    },
    async failed(account, topic, error) {
      const row = rowOf(account, topic);
      row.lastError = error;
      if (error.kind === 'OUTAGE') row.outages += 1;
      return row.outages;
    },
    async rest(account, topic, until) {
      const row = rowOf(account, topic);
      row.restsUntil = Math.max(until, row.restsUntil ?? 0);
    },
    async endRests(account) {
      for (const row of rows.filter((one) => one.account === account)) {
        Object.assign(row, { restsUntil: null, outages: 0 });
      }
    },
  };
}

/** The vendors without a database, and offline: only one with a `_BASE_URL` is in use. */
export function sourcesOver(environment: Environment = {}, options: Partial<SourcesOptions> = {}) {
  return createSources({
    settings: new Settings({ OFFLINE: 'true', ...environment }),
    ledger: memoryLedger(),
    cache: memoryCache(),
    probes: PROBES,
    ...options,
  });
}

/** For calling an adapter directly. */
export function accessTo(vendor: VendorId, origin: string, apiKey: string): VendorAccess {
  return { vendor, origin, apiKey, signal: new AbortController().signal };
}
