import { UnavailableError } from '../failures/refusals.ts';
import { keySettingOf, VENDORS, type VendorId } from './vendors.ts';

/** What went wrong, which decides what rests and for how long. */
export type FailureKind = 'KEY' | 'QUOTA' | 'RATE' | 'PLAN' | 'REQUEST' | 'OUTAGE';

const REASONS: Record<FailureKind, string> = {
  KEY: 'it refused the key',
  QUOTA: 'it says that the quota is used up',
  RATE: 'it asked for fewer requests',
  PLAN: 'the plan of this key does not include that',
  REQUEST: 'it refused the request',
  OUTAGE: 'it gave no usable answer',
};

export interface Failure {
  kind: FailureKind;
  /** In Candor's words, never the vendor's, which can hold the key: "it could not be reached". */
  reason?: string;
  /** The wait that the vendor named. */
  waitMs?: number;
}

export const reasonOf = (kind: FailureKind) => REASONS[kind];

export const unavailableBecause = (vendor: VendorId, reason: string) =>
  `${VENDORS[vendor].name} is unavailable: ${reason}.`;

export class VendorError extends UnavailableError {
  readonly kind: FailureKind;
  readonly waitMs: number | null;

  constructor(vendor: VendorId, { kind, reason = REASONS[kind], waitMs }: Failure) {
    const advice = kind === 'KEY' ? ` Check ${keySettingOf(vendor)}.` : '';
    super(unavailableBecause(vendor, reason) + advice);
    this.kind = kind;
    this.waitMs = waitMs ?? null;
  }
}
