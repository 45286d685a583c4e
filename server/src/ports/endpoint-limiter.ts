import type { Admission, WaitCause } from '../domain/limits/admission.ts';
import type { Throttle } from '../domain/limits/throttle.ts';
import type { ModelEndpoint } from './language-model.ts';

/** Leave to send one request. Exactly one of its methods must be called. */
export interface Permit {
  verdict: 'go';
  release(answered: boolean): void;
  /** `taught`: a limit was learned from it, so the same request may pass once it has its turn. */
  refused(throttle: Throttle): { taught: boolean };
}

export type SpentQuota = Extract<Admission, { verdict: 'spent' }>;

export interface EndpointLimiter {
  /** Resolves when one request may be sent, or none today. On an abort, throws the signal's reason. */
  admit(
    endpoint: ModelEndpoint,
    signal: AbortSignal,
    onWaiting: (cause: WaitCause) => void,
  ): Promise<Permit | SpentQuota>;
}
