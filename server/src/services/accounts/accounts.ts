import { LRUCache } from 'lru-cache';
import type { PrismaClient, Profile, User } from '../../db/generated/prisma/client.ts';
import type { Notifications } from '../../db/notifications.ts';
import { scopesOf } from '../../domain/access/scopes.ts';
import { IdentityError } from '../../domain/accounts/identity-error.ts';
import { MINUTE_MS, SECOND_MS } from '../../domain/time/instant.ts';
import type { Logger } from '../../ports/logger.ts';
import type { SignIn } from '../../settings/sign-in.ts';
import type { Caller } from '../users/caller.ts';
import { AccessWatch } from './access-watch.ts';
import type { BetterAuth } from './better-auth.ts';
import {
  EXPIRED,
  readStanding,
  SESSION_ENDED,
  UNKNOWN_KEY,
  type Pass,
  type Standing,
} from './standing.ts';
import { hashOf, randomKey } from './tokens.ts';

/** Triggers in the database send a user's id on it. */
const CHANNEL = 'candor_access';
/** A notification drops what is kept at once. This bounds the harm of one that is missed. */
const KEPT_MS = 5 * SECOND_MS;
const MAX_KEPT = 10_000;
/** A key's last use is written no more often than this. */
const USE_NOTED_EVERY_MS = MINUTE_MS;

interface Parts {
  prisma: PrismaClient;
  notifications: Notifications;
  logger: Logger;
}

/** Shares one read among those who ask at once, and keeps no failure. */
function kept<Value>(
  cache: LRUCache<string, Promise<Value>>,
  key: string,
  read: () => Promise<Value>,
): Promise<Value> {
  const known = cache.get(key);
  if (known) return known;
  const reading = read();
  cache.set(key, reading);
  reading.catch(() => cache.peek(key) === reading && cache.delete(key));
  return reading;
}

/** Tells whose a key or a session is, mostly without the database. */
export class Accounts {
  readonly signIn: SignIn;
  /** It makes a command the owner. It lasts as long as this process, and is in no table. */
  readonly operatorToken = randomKey();
  readonly #operatorHash = hashOf(this.operatorToken);
  readonly #prisma: PrismaClient;
  readonly #logger: Logger;
  readonly #watch: AccessWatch;
  /** By the hash of a key or a cookie, which names the same row for ever. */
  readonly #ids = new LRUCache<string, Promise<string>>({ max: MAX_KEPT });
  readonly #standings = new LRUCache<string, Promise<Standing>>({ max: MAX_KEPT, ttl: KEPT_MS });
  readonly #profiles = new LRUCache<string, Promise<User>>({ max: 3 });
  readonly #noted = new LRUCache<string, true>({ max: MAX_KEPT, ttl: USE_NOTED_EVERY_MS });
  #betterAuth: Promise<BetterAuth> | undefined;
  #stopListening = () => {};

  private constructor({ prisma, logger }: Parts, signIn: SignIn) {
    this.signIn = signIn;
    this.#prisma = prisma;
    this.#logger = logger;
    this.#watch = new AccessWatch(
      {
        standingOf: (pass) => this.#standingOf(pass),
        exists: async (id) => (await prisma.user.findUnique({ where: { id } })) !== null,
      },
      logger,
    );
  }

  static async open(parts: Parts, signIn: SignIn): Promise<Accounts> {
    const accounts = new Accounts(parts, signIn);
    accounts.#stopListening = await parts.notifications.listen(CHANNEL, {
      onNotification: (userId) => accounts.changed(userId),
      onReconnect: () => accounts.changed(),
    });
    return accounts;
  }

  betterAuth(): Promise<BetterAuth> {
    this.#betterAuth ??= import('./better-auth.ts')
      .then(({ openBetterAuth }) => openBetterAuth(this.#prisma, this.signIn.publicUrl))
      .catch((error: unknown) => {
        this.#betterAuth = undefined;
        throw error;
      });
    return this.#betterAuth;
  }

  isOperator(token: string): boolean {
    return hashOf(token) === this.#operatorHash;
  }

  profile(profile: Profile): Promise<User> {
    return kept(this.#profiles, profile, async () =>
      this.#prisma.user.findUniqueOrThrow({ where: { profile } }),
    );
  }

  /** Throws `IdentityError`. */
  async callerOfKey(key: string): Promise<Caller> {
    const hash = hashOf(key);
    const id = await kept(this.#ids, hash, async () => {
      const row = await this.#prisma.apiKey.findUnique({ where: { hash }, select: { id: true } });
      if (!row) throw new IdentityError(UNKNOWN_KEY);
      return row.id;
    });
    const caller = await this.#callerOf({ kind: 'KEY', id });
    if (!this.#noted.has(id)) await this.#noteUse(id);
    return caller;
  }

  /** Takes the session's cookie as `name=value`. Throws `IdentityError`. */
  async callerOfSession(cookie: string): Promise<Caller> {
    const id = await kept(this.#ids, hashOf(cookie), async () => {
      const found = await (await this.betterAuth()).sessionIdOf(cookie);
      if (found === null) throw new IdentityError(SESSION_ENDED);
      return found;
    });
    return this.#callerOf({ kind: 'SESSION', id });
  }

  /** Calls `end` once, if the caller's access ends or changes. Gives the function that stops watching. */
  watch({ credential }: Caller, end: (reason: string) => void): () => void {
    return credential ? this.#watch.add(credential, end) : () => {};
  }

  /** Whoever changes a user's access calls this too, so that their next request need not race the notification. */
  changed(userId?: string): void {
    this.#standings.clear();
    this.#profiles.clear();
    this.#watch.checkAgain(userId);
  }

  close(): void {
    this.#stopListening();
    this.#watch.close();
  }

  async #standingOf(pass: Pass): Promise<Standing> {
    const standing = await kept(this.#standings, pass.id, () => readStanding(this.#prisma, pass));
    const expired = 'expiresAt' in standing && standing.expiresAt <= Date.now();
    return expired ? { ended: EXPIRED[pass.kind] } : standing;
  }

  async #callerOf(pass: Pass): Promise<Caller> {
    const standing = await this.#standingOf(pass);
    if ('ended' in standing) throw new IdentityError(standing.ended);
    const { user, scopes } = standing;
    return {
      viewer: user,
      via: pass.kind,
      scopes: scopesOf(user.role, scopes),
      credential: { ...pass, userId: user.id, role: user.role },
    };
  }

  async #noteUse(id: string): Promise<void> {
    this.#noted.set(id, true);
    await this.#prisma.apiKey
      .updateMany({ where: { id }, data: { lastUsedAt: new Date() } })
      .catch((err: unknown) => this.#logger.warn({ err }, "Cannot note a key's use"));
  }
}
