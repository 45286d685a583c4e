import type { VendorId } from '../domain/sources/vendors.ts';

/** What an adapter needs for one request. It is made at the moment of use, and never kept. */
export interface VendorAccess {
  vendor: VendorId;
  /** The vendor's own, or that of the loopback server which stands in for it. */
  origin: string;
  /** Null only for a vendor that needs none. */
  apiKey: string | null;
  signal: AbortSignal;
}

/** One cheap request that shows whether the key works. It fails as any other request would. */
export type Probe = (access: VendorAccess) => Promise<unknown>;
