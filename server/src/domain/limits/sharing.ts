import { isLoopback } from '../network/loopback.ts';
import type { LimitKind } from './limits.ts';

const PRIVATE_ADDRESS = /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$/;
const PRIVATE_NAME = /^[\w-]+$|\.(local|lan|internal)$/;

export function isLocalServer(baseUrl: string): boolean {
  const { hostname } = new URL(baseUrl);
  return isLoopback(hostname) || PRIVATE_ADDRESS.test(hostname) || PRIVATE_NAME.test(hostname);
}

/** Equal for two endpoints whose requests count against the same limit. It may hold the key. */
export function allowanceOf(
  endpoint: { baseUrl: string; model: string; apiKey: string | null; local: boolean },
  kind: LimitKind,
): string {
  const { hostname, port, pathname } = new URL(endpoint.baseUrl);
  const address = `${isLoopback(hostname) ? 'localhost' : hostname}:${port}`;
  // One machine serves all of its models.
  if (kind === 'concurrency' && endpoint.local) return address;
  return JSON.stringify([address, pathname.replace(/\/$/, ''), endpoint.model, endpoint.apiKey]);
}
