import { lookup, Resolver } from 'node:dns/promises';
import { SECOND_MS } from '../../domain/time/instant.ts';

/** A name's addresses; none if it is unknown. */
export type LookUp = (hostname: string) => Promise<string[]>;

const timedOut = (answer: PromiseSettledResult<unknown>) =>
  answer.status === 'rejected' && String(answer.reason).includes('ETIMEOUT');

/**
 * The system's lookups share a few threads, which a user's silent name servers could fill. So DNS
 * is asked directly, and the system only about a name that DNS denies, as one in the hosts file.
 */
export function createLookUp(
  resolver = new Resolver({ timeout: 2 * SECOND_MS, tries: 2 }),
): LookUp {
  return async (hostname) => {
    const answers = await Promise.allSettled([
      resolver.resolve4(hostname),
      resolver.resolve6(hostname),
    ]);
    const found = answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
    if (found.length > 0 || answers.some(timedOut)) return found;
    const local = await lookup(hostname, { all: true }).catch(() => []);
    return local.map(({ address }) => address);
  };
}
