import http from 'node:http';
import https from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { ExpectedError, RefusedError, UnavailableError } from '../../domain/failures/refusals.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import { OFFLINE_REFUSAL, refusalOf, type Reach } from '../../domain/webhooks/addresses.ts';
import { problemOf, TIMEOUT_MS, type Answer } from '../../domain/webhooks/retries.ts';
import { startDeadline, untilAborted } from '../../ports/deadline.ts';
import type { WebhookPost, WebhookSender } from '../../ports/webhook-sender.ts';
import { BODIES, type Body } from './bodies.ts';
import { createLookUp, type LookUp } from './look-up.ts';

const PROBLEMS = new Map([
  ['ECONNREFUSED', 'The connection was refused.'],
  ['ECONNRESET', 'The connection was closed before an answer.'],
  ['CERT_HAS_EXPIRED', "The endpoint's certificate has expired."],
  ['DEPTH_ZERO_SELF_SIGNED_CERT', "The endpoint's certificate is self-signed."],
]);

/** By its code alone, since Node's message can hold the address. */
function problemFrom(error: unknown): string {
  if (error instanceof ExpectedError) return error.message;
  const code = error instanceof Error && 'code' in error ? String(error.code) : 'no reason given';
  return PROBLEMS.get(code) ?? `The request failed (${code}).`;
}

async function signed({ id, secrets, format, message }: WebhookPost): Promise<Body> {
  const { Webhook } = await import('standardwebhooks');
  const { headers, content } = BODIES[format](message);
  const now = new Date();
  const signatures = secrets.map((secret) => new Webhook(secret).sign(id, now, content));
  return {
    content,
    headers: {
      ...headers,
      'user-agent': 'Candor',
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now.getTime() / SECOND_MS)),
      'webhook-signature': signatures.join(' '),
    },
  };
}

/** The connection goes to the addresses that were judged, whatever the name means a moment later. */
function pinnedTo(addresses: string[]): LookupFunction {
  const all = addresses.map((address) => ({ address, family: isIP(address) }));
  return (_hostname, options, done) =>
    process.nextTick(() =>
      options.all ? done(null, all) : done(null, all[0]?.address ?? '', all[0]?.family),
    );
}

function post(url: URL, addresses: string[], { headers, content }: Body, signal: AbortSignal) {
  const { request } = url.protocol === 'https:' ? https : http;
  const options = { method: 'POST', headers, agent: false, lookup: pinnedTo(addresses), signal };
  return new Promise<Answer>((resolve, reject) => {
    request(url, options, (response) => {
      const status = response.statusCode ?? 0;
      const retryAfter = response.headers['retry-after'] ?? null;
      resolve({ status, problem: problemOf(status), retryAfter });
      // The body is never read, so it can neither fill memory nor show a user a private page.
      response.destroy();
    })
      .on('error', reject)
      .on('close', () => reject(new UnavailableError('The endpoint gave no usable answer.')))
      .end(content);
  });
}

export function createWebhookSender({
  lookUp = createLookUp(),
  timeoutMs = TIMEOUT_MS,
}: { lookUp?: LookUp; timeoutMs?: number } = {}): WebhookSender {
  async function addressesOf(host: string, { offline }: Reach): Promise<string[]> {
    if (isIP(host) !== 0) return [host];
    if (host === 'localhost') return ['127.0.0.1', '::1'];
    // Even asking for the name would contact something.
    if (offline) throw new RefusedError(OFFLINE_REFUSAL);
    return lookUp(host);
  }

  async function allowedAddresses({ hostname }: URL, reach: Reach): Promise<string[]> {
    const addresses = await addressesOf(hostname.replace(/^\[(.*)]$/, '$1'), reach);
    if (addresses.length === 0) throw new UnavailableError("The address's host was not found.");
    const refusal = refusalOf(addresses, reach);
    if (refusal !== null) throw new RefusedError(refusal);
    return addresses;
  }

  return {
    async check(url, reach) {
      await allowedAddresses(url, reach);
    },
    async send(webhookPost, reach, signal) {
      const url = new URL(webhookPost.url);
      const ending = startDeadline({ ms: timeoutMs, parent: signal });
      try {
        const addresses = await untilAborted(ending.signal, () => allowedAddresses(url, reach));
        return await post(url, addresses, await signed(webhookPost), ending.signal);
      } catch (error) {
        signal?.throwIfAborted();
        const late = `No answer came within ${timeoutMs / SECOND_MS} seconds.`;
        const problem = ending.signal.aborted ? late : problemFrom(error);
        return { status: null, problem, retryAfter: null };
      } finally {
        ending.release();
      }
    },
  };
}
