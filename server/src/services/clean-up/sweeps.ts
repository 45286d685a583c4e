import { deleteBatch } from '../../db/clean-up/dead-rows.ts';
import { Prisma } from '../../db/generated/prisma/client.ts';
import { REPLY_LIFETIME_MS } from '../../db/cost/reply-cache.ts';
import { PERIOD_MS } from '../../domain/sources/quota.ts';
import { DAY_MS, type Instant } from '../../domain/time/instant.ts';
import { LOG_LIFETIME_MS } from '../../domain/webhooks/webhook.ts';
import type { Desk } from '../desk.ts';
import { pruneEvents } from '../feed/prune-events.ts';

export type SweepNeeds = Pick<Desk, 'prisma' | 'settings'>;

/** Deletes one bounded batch, and says how many rows. It is called until it says none. */
export type Sweep = (needs: SweepNeeds, now: Instant) => Promise<number>;

const { sql } = Prisma;

/** The rows whose time lies more than `keptMs` back, and which meet any further condition. */
const olderThan =
  (table: string, time: string, keptMs: number, further = sql`true`): Sweep =>
  ({ prisma }, now) =>
    deleteBatch(
      prisma,
      table,
      sql`${Prisma.raw(time)} < ${new Date(now - keptMs)} AND (${further})`,
    );

/** A cached value stands in for a source that fails, so it is kept long after it is fresh. */
const FALLBACK_MS = 90 * DAY_MS;

/** Nobody started it, it led to no run, and its schedule reads a later one to know its place. */
const IDLE_SCAN = sql`
  slot IS NOT NULL
  AND NOT EXISTS (SELECT FROM "Run" WHERE "scanId" = "Scan".id)
  AND EXISTS (
    SELECT FROM "Scan" later WHERE later.id > "Scan".id
    AND split_part(later.slot, ' ', 1) = split_part("Scan".slot, ' ', 1))`;

/** Each start of the embedded database begins an era. A cursor from one that is gone is refused. */
export const KEPT_ERAS = 10_000;
const OLD_ERA = sql`start <= (SELECT start FROM "FeedEra" ORDER BY start DESC OFFSET ${KEPT_ERAS} LIMIT 1)`;

/** All that the clean-up deletes, by real time. docs/backups.md states each row's retention. */
export const SWEEPS: Record<string, Sweep> = {
  events: pruneEvents,
  'feed eras': ({ prisma }) => deleteBatch(prisma, '"FeedEra"', OLD_ERA),
  'cached market data': olderThan('"MarketCacheEntry"', '"fetchedAt"', FALLBACK_MS),
  'listed articles': olderThan('"StoredArticle"', '"listedAt"', FALLBACK_MS),
  'cached replies': olderThan('"CachedReply"', '"createdAt"', REPLY_LIFETIME_MS),
  'source requests': olderThan('"SourceRequest"', 'at', PERIOD_MS.MONTH),
  'source health': olderThan(
    '"SourceHealth"',
    'GREATEST("answeredAt", "failedAt", "restsUntil")',
    FALLBACK_MS,
  ),
  'model requests': olderThan('"EndpointRequest"', '"heldUntil"', DAY_MS),
  leases: olderThan('"Lease"', '"heldUntil"', DAY_MS),
  'finished jobs': olderThan('pgboss.job', 'completed_on', DAY_MS, sql`state >= 'completed'`),
  'expired sessions': olderThan('"SignInSession"', '"expiresAt"', 0),
  'expired invitations': olderThan('"Invitation"', '"expiresAt"', 0),
  'wrong passwords': olderThan('"PasswordAttempts"', '"resetsAt"', 0),
  'dead API keys': olderThan('"ApiKey"', 'LEAST("revokedAt", "expiresAt")', 30 * DAY_MS),
  'webhook deliveries': olderThan('"WebhookDelivery"', '"createdAt"', LOG_LIFETIME_MS),
  'idle scans': olderThan('"Scan"', '"finishedAt"', 30 * DAY_MS, IDLE_SCAN),
};
