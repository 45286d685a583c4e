import type { Role } from '../../domain/access/scopes.ts';
import { HOUR_MS, SECOND_MS } from '../../domain/time/instant.ts';
import type { Logger } from '../../ports/logger.ts';
import type { Credential } from '../users/caller.ts';
import { REMOVED, type Standing } from './standing.ts';

/** A timer cannot wait as long as a key can last. */
const LONGEST_WAIT_MS = HOUR_MS;
const RETRY_MS = 5 * SECOND_MS;

interface Watch {
  credential: Credential;
  end(reason: string): void;
  timer?: NodeJS.Timeout;
}

interface Checks {
  standingOf(credential: Credential): Promise<Standing>;
  exists(userId: string): Promise<boolean>;
}

const roleChanged = (role: Role) =>
  `Your role is now ${role.toLowerCase()}. Ask again to go on in that role.`;

/** Ends what outlasts its request, such as a subscription, when its key or session does. */
export class AccessWatch {
  readonly #watches = new Set<Watch>();
  readonly #checks: Checks;
  readonly #logger: Logger;

  constructor(checks: Checks, logger: Logger) {
    this.#checks = checks;
    this.#logger = logger;
  }

  add(credential: Credential, end: Watch['end']): () => void {
    const watch = { credential, end };
    this.#watches.add(watch);
    // At once, since it may have ended between the request's check and now.
    void this.#check(watch);
    return () => void this.#remove(watch);
  }

  /** Those of one user, or all. */
  checkAgain(userId?: string): void {
    for (const watch of this.#watches)
      if (userId === undefined || watch.credential.userId === userId) void this.#check(watch);
  }

  close(): void {
    for (const watch of this.#watches) this.#remove(watch);
  }

  #remove(watch: Watch): boolean {
    clearTimeout(watch.timer);
    return this.#watches.delete(watch);
  }

  async #check(watch: Watch): Promise<void> {
    const { credential } = watch;
    try {
      const standing = await this.#checks.standingOf(credential);
      if ('ended' in standing)
        this.#end(watch, (await this.#checks.exists(credential.userId)) ? standing.ended : REMOVED);
      else if (standing.user.role !== credential.role)
        this.#end(watch, roleChanged(standing.user.role));
      else this.#checkIn(watch, Math.min(standing.expiresAt - Date.now(), LONGEST_WAIT_MS));
    } catch (err) {
      if (this.#watches.has(watch)) this.#logger.warn({ err }, "Cannot check a caller's access");
      this.#checkIn(watch, RETRY_MS);
    }
  }

  #end(watch: Watch, reason: string): void {
    if (this.#remove(watch)) watch.end(reason);
  }

  #checkIn(watch: Watch, waitMs: number): void {
    clearTimeout(watch.timer);
    if (this.#watches.has(watch))
      watch.timer = setTimeout(() => void this.#check(watch), Math.max(waitMs, 1)).unref();
  }
}
