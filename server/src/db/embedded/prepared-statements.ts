import { LRUCache } from 'lru-cache';
import { MINUTE_MS } from '../../domain/time/instant.ts';
import { bodyOf, messageOf, typeOf } from './wire-protocol.ts';

/** Each holds a plan in PGlite's memory. A run uses about fifty. */
const MAX_KEPT = 150;
/** A longer one lists many rows, and will not come again. */
const MAX_STATEMENT_BYTES = 4000;
/** A plan suits the sizes that its tables had, and nothing here renews it as they grow. */
const MAX_USES = 200;
const MAX_AGE_MS = MINUTE_MS;

/** After these a kept statement may give other columns, which Postgres refuses, or be gone. */
const UNSETTLING = /\b(ALTER|DROP|DISCARD|DEALLOCATE)\b/i;

/**
 * Most of PGlite's time goes on parsing and planning. `pg` cannot name statements here, since each
 * connection would prepare its own in the one session. So the session names them instead.
 */
export class PreparedStatements {
  #made = 0;
  /** To go before the next statement. */
  #closes: Buffer[] = [];
  readonly #kept = new LRUCache<string, { name: string; uses: number }>({
    max: MAX_KEPT,
    ttl: MAX_AGE_MS,
    dispose: ({ name }) => this.#closes.push(messageOf('C', Buffer.from(`S${name}\0`))),
  });

  /** Gives what to send in place of one statement's messages, and what to call if that fails. */
  rewrite(requests: Buffer[]): { requests: Buffer[]; forget?: () => void } {
    const [parse, bind, ...rest] = requests;
    if (parse && typeOf(parse) === 'Q' && UNSETTLING.test(parse.toString('latin1')))
      this.#kept.clear();
    // Parse, Bind, Describe, Execute and Sync is how `pg` sends a query with parameters.
    if (!parse || !bind || requests.map(typeOf).join('') !== 'PBDES') return { requests };
    // Parse begins with the statement's name, and Bind with the portal's and the statement's.
    const [statement, values] = [bodyOf(parse), bodyOf(bind)];
    if (statement[0] !== 0 || values[0] !== 0 || statement.length > MAX_STATEMENT_BYTES)
      return { requests };

    const key = statement.toString('latin1');
    const preparing: Buffer[] = [];
    let kept = this.#kept.get(key);
    if (!kept || kept.uses >= MAX_USES) {
      kept = { name: `kept ${(this.#made += 1)}`, uses: 0 };
      this.#kept.set(key, kept);
      preparing.push(messageOf('P', Buffer.from(kept.name), statement));
    }
    kept.uses += 1;
    const named = messageOf('B', Buffer.from(`\0${kept.name}`), values.subarray(1));
    return {
      requests: [...this.#closes.splice(0), ...preparing, named, ...rest],
      forget: () => void this.#kept.delete(key),
    };
  }
}
