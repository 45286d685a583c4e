import { createHash } from 'node:crypto';
import type { ExecutionResult } from 'graphql';
import { LRUCache } from 'lru-cache';
import { SECOND_MS } from '../../domain/time/instant.ts';

/** Long enough to reach every subscriber who keeps up. One who comes later executes for itself. */
const RESULT_LIFE_MS = SECOND_MS;
const RESULTS_KEPT = 2000;

interface Execution {
  beganAt: number;
  result: Promise<ExecutionResult>;
}

const digestOf = (text: string) => createHash('sha256').update(text).digest('base64');

/** The latest result of each event for each audience. */
export class SharedResults {
  readonly #executions = new LRUCache<string, Execution>({
    max: RESULTS_KEPT,
    ttl: RESULT_LIFE_MS,
    ttlAutopurge: true,
  });
  /** Subscribers who keep up hold the same object. Those who read for themselves hold an equal one. */
  readonly #digests = new WeakMap<object, string>();

  /** Nobody gets a result from before they joined, which could lack a change that they just made. */
  join(audience: string, execute: (event: object) => Promise<ExecutionResult>) {
    const joinedAt = performance.now();
    const prefix = digestOf(audience);
    return (event: object): Promise<ExecutionResult> => {
      const key = prefix + this.#digestOf(event);
      const kept = this.#executions.get(key);
      if (kept && kept.beganAt >= joinedAt) return kept.result;
      const execution = { beganAt: performance.now(), result: execute(event) };
      this.#executions.set(key, execution);
      return execution.result;
    };
  }

  #digestOf(event: object): string {
    const known = this.#digests.get(event);
    if (known !== undefined) return known;
    const digest = digestOf(JSON.stringify(event));
    this.#digests.set(event, digest);
    return digest;
  }
}
