import { UnavailableError } from '../../domain/failures/refusals.ts';
import type { Broker } from '../../ports/broker.ts';

/** For an account whose keys cannot be used, so that its orders never silently go to the built-in broker. */
export function createKeylessBroker(reason: string): Broker {
  const fail = () => Promise.reject(new UnavailableError(reason));
  return {
    refusalOf: () => null,
    submit: async () => ({ outcome: 'REFUSED', reason, passing: true }),
    readAccount: fail,
    find: fail,
    openOrders: fail,
    cancel: fail,
  };
}
