import { setImmediate } from 'node:timers/promises';
import type { Dice } from './dice.ts';

/** A place where a call can be overtaken, or its process can die. */
export interface Pause {
  call: object;
  instance: number;
  side: 'before' | 'after';
  kind: 'broker call' | 'database write' | 'database read';
  what: string;
}

/** How often a call goes straight on, so that some overtake others by many steps. */
const STAYS = 0.85;

/** Lets one call run at a time, from one pause to its next, so that a seed fixes every race. */
export class Scheduler {
  #paused: (Pause & { resume: () => void })[] = [];
  #last: Pause | undefined;
  #moved = () => {};

  get paused(): readonly Pause[] {
    return this.#paused;
  }

  pause(pause: Pause): Promise<void> {
    return new Promise((resume) => {
      this.#paused.push({ ...pause, resume });
      this.#moved();
    });
  }

  /** To be told when a call has returned. */
  ended(): void {
    this.#moved();
  }

  /** Null once every call has ended. */
  async choose(dice: Dice): Promise<{ next: Pause; overtakes: boolean } | null> {
    await setImmediate(); // A call that has just begun, or been given its turn, reaches its first pause.
    if (this.#paused.length === 0) return null;
    const same = this.#paused.find(({ call }) => call === this.#last?.call);
    const next = same && dice.chance(STAYS) ? same : dice.pick(this.#paused);
    this.#last = next;
    return { next, overtakes: same !== undefined && same.instance !== next.instance };
  }

  run(pause: Pause): Promise<void> {
    return new Promise((moved) => {
      this.#moved = moved;
      this.release((each) => each === pause);
    });
  }

  release(which: (pause: Pause) => boolean): void {
    const released = this.#paused.filter(which);
    this.#paused = this.#paused.filter((pause) => !which(pause));
    for (const { resume } of released) resume();
  }
}
