import ipaddr from 'ipaddr.js';

/** What the server's settings let a webhook contact. */
export interface Reach {
  offline: boolean;
  allowPrivate: boolean;
}

export type AddressKind = 'PUBLIC' | 'LOOPBACK' | 'PRIVATE';

/** The only IPv6 block that is given out for the public internet. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** PRIVATE is all else that is not the public internet, such as link-local, shared and reserved ranges. */
export function kindOfAddress(address: string): AddressKind {
  // ipaddr.js reads the obsolete `::a.b.c.d` as an IPv4 address, and the system does not.
  if (!ipaddr.isValid(address) || /^::\d+\./.test(address)) return 'PRIVATE';
  const parsed = ipaddr.process(address);
  if (parsed.range() === 'loopback') return 'LOOPBACK';
  const given = parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6);
  return given && parsed.range() === 'unicast' ? 'PUBLIC' : 'PRIVATE';
}

export const OFFLINE_REFUSAL = 'OFFLINE is true, so Candor contacts nothing but loopback.';

/** Why a host with these addresses may not be contacted, or null. One bad address is enough. */
export function refusalOf(addresses: readonly string[], reach: Reach): string | null {
  const kinds = addresses.map(kindOfAddress);
  if (reach.offline && kinds.some((kind) => kind !== 'LOOPBACK')) return OFFLINE_REFUSAL;
  if (reach.allowPrivate || kinds.every((kind) => kind === 'PUBLIC')) return null;
  return 'That address is on this machine or a private network. The owner can allow those with the setting WEBHOOK_ALLOW_PRIVATE.';
}
