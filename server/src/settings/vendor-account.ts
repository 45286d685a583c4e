import { createHash } from 'node:crypto';
import type { Quota } from '../domain/sources/quota.ts';
import type { Unused } from '../domain/sources/source-status.ts';
import { VENDORS, type VendorId } from '../domain/sources/vendors.ts';
import { FIELDS } from './fields.ts';
import type { Settings } from './settings.ts';
import { VENDOR_FIELDS } from './source-fields.ts';

/** A vendor as the settings have it now. */
export interface VendorAccount {
  /** Fit to be stored: it tells keys apart, and gives none away. */
  id: string;
  vendor: VendorId;
  origin: string;
  apiKey: string | null;
  quotas: Quota[];
  unused: Unused | null;
}

export function vendorAccountOf(settings: Settings, vendor: VendorId): VendorAccount {
  const fields = VENDOR_FIELDS.get(vendor);
  const apiKey = fields ? settings.get(fields.apiKey) : null;
  const standIn = settings.get(fields?.baseUrl ?? FIELDS.yahooBaseUrl);

  function unused(): Unused | null {
    if (fields && apiKey === null) return 'NO_KEY';
    if (settings.get(FIELDS.marketDataDir) !== null) return 'FOLDER';
    return standIn === null && settings.get(FIELDS.offline) ? 'OFFLINE' : null;
  }

  const hash = createHash('sha256').update(`${vendor} ${apiKey}`).digest('hex');
  return {
    id: `${vendor}:${hash.slice(0, 12)}`,
    vendor,
    origin: standIn === null ? VENDORS[vendor].origin : new URL(standIn).origin,
    apiKey,
    quotas: (fields && settings.get(fields.quota)) ?? VENDORS[vendor].quotas,
    unused: unused(),
  };
}
