import type { Outlook } from '../../src/domain/decisions/depths.ts';
import { createDiscovery, type DiscoveryOptions } from '../../src/services/discovery/discovery.ts';
import { memoryCache, stubSource } from './stub-source.ts';

/** The discovery service over one real source. Gives the function that ranks it. */
export function discoveryOver(real: DiscoveryOptions['real'], options: Partial<DiscoveryOptions>) {
  const discovery = createDiscovery({
    demo: stubSource('Demo market'),
    real,
    folder: null,
    practising: false,
    cache: memoryCache(),
    clock: { now: () => Date.now() },
    timeoutMs: () => 20_000,
    ...options,
  });
  return (outlook: Outlook = 'WEEK') => discovery.ranking('REAL', outlook);
}
