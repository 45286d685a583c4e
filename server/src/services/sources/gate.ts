import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import {
  concernsEveryTopic,
  EVERY_TOPIC,
  OUTAGES_BEFORE_REST,
  restAfter,
  restsIn,
  waitInWords,
  type Health,
} from '../../domain/sources/health.ts';
import {
  backgroundShare,
  quotaInWords,
  quotasAsText,
  type FullQuota,
  type Quota,
} from '../../domain/sources/quota.ts';
import { reasonOf, unavailableBecause, VendorError } from '../../domain/sources/vendor-error.ts';
import type { VendorId } from '../../domain/sources/vendors.ts';
import { keyRemover } from '../../domain/sources/without-key.ts';
import { SECOND_MS, type Instant } from '../../domain/time/instant.ts';
import type { SourceLedger } from '../../ports/source-ledger.ts';
import type { VendorAccount } from '../../settings/vendor-account.ts';
import type { Gate } from '../market/vendor-call.ts';
import { Turns } from '../turns.ts';

export interface Manner {
  /** Only its count is stored, and a refusal of the key, the plan or the pace, in general words. */
  incognito?: boolean;
  /** For scans and polling: it leaves half of every quota, and waits for none. */
  background?: boolean;
}

/** A limit for each second is worth waiting out, for a few turns. */
const MAX_WAITS = 4;

/** A scan gets hundreds of answers in this time, and one write tells of them all. */
const ANSWER_NOTED_MS = 5 * SECOND_MS;

const ignore = () => {};

/** Hears of each request that was made, and of nothing that it asked. */
export type RequestWatcher = (vendor: VendorId, answered: boolean, seconds: number) => void;

function isNoted(health: Health[], topic: string, now: Instant): boolean {
  const answeredAt = health.find((one) => one.topic === topic)?.answeredAt ?? 0;
  const failedSince = health.some(({ lastError }) => lastError && lastError.at >= answeredAt);
  return !failedSince && now - answeredAt < ANSWER_NOTED_MS;
}

function notNow({ vendor }: VendorAccount, reason: string, until: Instant): UnavailableError {
  const wait = waitInWords(until - Date.now());
  return new UnavailableError(`${unavailableBecause(vendor, reason)} Try again in ${wait}.`);
}

/** What stands before each request to a vendor: its rests, its quota, and the note of how it went. */
export function createGates(ledger: SourceLedger, onRequest: RequestWatcher = ignore) {
  // Only time frees a quota, so a full one need not be counted again before then.
  const knownFull = new LRUCache<string, FullQuota>({ max: 100 });

  // In turn, so that of hundreds at once only those that may find room reach the database.
  const turns = new Turns();
  const healthReads = new Map<string, Promise<Health[]>>();

  function take({ id }: VendorAccount, quotas: Quota[]): Promise<FullQuota | null> {
    const name = `${id} ${quotasAsText(quotas)}`;
    return turns.take(name, async () => {
      const known = knownFull.get(name);
      if (known && known.resetsAt > Date.now()) return known;
      const full = await ledger.take(id, quotas, Date.now());
      if (full) knownFull.set(name, full);
      return full;
    });
  }

  /** Health is advice, so an answer is not lost for want of it. */
  function healthOf({ id }: VendorAccount): Promise<Health[]> {
    const read =
      healthReads.get(id) ??
      ledger
        .health([id])
        .catch(() => [])
        .finally(() => healthReads.delete(id));
    healthReads.set(id, read);
    return read;
  }

  async function spend(account: VendorAccount, { background }: Manner): Promise<void> {
    if (account.quotas.length === 0) return;
    const quotas = background ? backgroundShare(account.quotas) : account.quotas;
    for (let waits = 0; ; waits += 1) {
      const full = await take(account, quotas);
      if (!full) return;
      if (background) {
        throw notNow(account, 'lists and scans have used their half of its quota', full.resetsAt);
      }
      if (full.period !== 'SECOND' || waits === MAX_WAITS) {
        throw notNow(account, `its quota of ${quotaInWords(full)} is used up`, full.resetsAt);
      }
      await sleep(Math.min(SECOND_MS, Math.max(0, full.resetsAt - Date.now())) + 1);
    }
  }

  async function noteFailure(
    { id, vendor, apiKey, quotas }: VendorAccount,
    topic: Parameters<Gate['pass']>[0],
    error: UnavailableError,
    { incognito }: Manner,
  ): Promise<void> {
    const failure =
      error instanceof VendorError ? error : { kind: 'OUTAGE' as const, waitMs: null };
    const { kind } = failure;
    if (incognito && (kind === 'REQUEST' || kind === 'OUTAGE')) return;
    const message = incognito
      ? unavailableBecause(vendor, reasonOf(kind))
      : keyRemover(apiKey)(error.message);
    const name = concernsEveryTopic(kind) ? EVERY_TOPIC : topic.name;
    const at = Date.now();
    const outages = await ledger.failed(id, name, { kind, message, at });
    if (kind === 'OUTAGE' && (topic.irreplaceable || outages < OUTAGES_BEFORE_REST)) return;
    const until = restAfter(failure, quotas, at);
    if (until !== null) await ledger.rest(id, name, until);
  }

  /** A test is let through a rest, and ends it by succeeding. */
  return (account: VendorAccount, manner: Manner & { test?: boolean }): Gate => ({
    lane: `${account.id} ${manner.background ?? false}`,
    async pass(topic, fetch) {
      const health = manner.test ? [] : await healthOf(account);
      const rest = restsIn(health, Date.now()).find((one) =>
        [EVERY_TOPIC, topic.name].includes(one.topic),
      );
      if (rest) throw notNow(account, rest.reason, rest.until);
      await spend(account, manner);
      const began = performance.now();
      const ended = (answered: boolean) =>
        onRequest(account.vendor, answered, (performance.now() - began) / SECOND_MS);
      const value = await fetch().catch(async (error: unknown) => {
        // A source that knows no such symbol has answered.
        ended(!(error instanceof UnavailableError));
        if (error instanceof UnavailableError) {
          await noteFailure(account, topic, error, manner).catch(ignore);
        }
        throw error;
      });
      ended(true);
      if (manner.test) await ledger.endRests(account.id);
      if (!manner.incognito && !isNoted(health, topic.name, Date.now())) {
        await ledger.answered(account.id, topic.name, Date.now()).catch(ignore);
      }
      return value;
    },
  });
}
