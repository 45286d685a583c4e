import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { InvalidInputError, NotFoundError, RefusedError } from '../../domain/failures/refusals.ts';
import { Turns } from '../turns.ts';
import type { ImportProgress, ImportRelay } from './import-relay.ts';

export const MAX_KEY_CHARACTERS = 100;
const LOOK_EVERY_MS = 100;

export type { ImportProgress };

/** Throws once the work has been cancelled, unless its trades already count. */
export type Report = (stage: ImportProgress['stage'], fraction?: number) => void;

interface Running {
  progress: ImportProgress;
  cancelled: boolean;
}

/** The imports and previews that are being worked on, by the key that their sender chose. */
export class RunningImports {
  readonly #running = new Map<string, Running>();
  readonly #turns = new Turns();
  #relay: ImportRelay | null = null;

  /** With no relay, this is the only process. */
  static async open(relay: ImportRelay | null): Promise<RunningImports> {
    const imports = new RunningImports();
    imports.#relay = relay;
    await relay?.listen((name) => imports.#cancelHere(name));
    return imports;
  }

  /** One at a time for each trader in this process, since a large file takes hundreds of megabytes to read. */
  async run<Result>(
    ownerId: string,
    key: string | null,
    work: (report: Report) => Promise<Result>,
  ): Promise<Result> {
    const name = `${ownerId} ${key}`;
    if (key !== null && (key.length > MAX_KEY_CHARACTERS || this.#running.has(name)))
      throw new InvalidInputError(
        `\`progressKey\` can have at most ${MAX_KEY_CHARACTERS} characters, and cannot be that of a running import.`,
      );
    const running: Running = { progress: { stage: 'READING', fraction: null }, cancelled: false };
    if (key !== null) this.#running.set(name, running);
    const withdraw = key === null ? null : this.#relay?.publish(name, () => running.progress);
    const report: Report = (stage, fraction) => {
      if (running.cancelled && stage !== 'MATCHING')
        throw new RefusedError('The import was cancelled, and nothing was added.');
      running.progress = { stage, fraction: fraction ?? null };
    };
    try {
      return await this.#turns.take(ownerId, () => work(report));
    } finally {
      if (key !== null) this.#running.delete(name);
      await withdraw?.();
    }
  }

  async cancel(ownerId: string, key: string): Promise<ImportProgress> {
    const name = `${ownerId} ${key}`;
    const progress = this.#cancelHere(name) ?? (await this.#relay?.cancel(name));
    if (!progress) throw new NotFoundError('You have no running import with that key.');
    if (progress.stage === 'MATCHING')
      throw new RefusedError('Its trades have been added already. Undo the import instead.');
    return progress;
  }

  /** Waits for the work to start, and ends with it. */
  async *follow(ownerId: string, key: string, signal: AbortSignal): AsyncGenerator<ImportProgress> {
    const name = `${ownerId} ${key}`;
    let told: ImportProgress | undefined;
    while (!signal.aborted) {
      const progress = this.#running.get(name)?.progress ?? this.#relay?.progressOf(name);
      if (told && !progress) return;
      if (progress && !isDeepStrictEqual(progress, told)) yield (told = progress);
      await sleep(LOOK_EVERY_MS, null, { signal }).catch(() => {});
    }
  }

  #cancelHere(name: string): ImportProgress | undefined {
    const running = this.#running.get(name);
    if (running && running.progress.stage !== 'MATCHING') running.cancelled = true;
    return running?.progress;
  }
}
