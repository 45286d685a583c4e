import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Notifications } from '../../db/notifications.ts';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import type { Logger } from '../../ports/logger.ts';

// An upload is worked on by the process that received it, but is watched and cancelled through any.

const CHANNEL = 'candor_imports';
const TELL_EVERY_MS = 250;
/** After this long a process that has said nothing of its import is taken for dead. */
const SILENCE_MS = 10 * SECOND_MS;
const MAX_KNOWN = 1000;

const progressSchema = z.object({
  stage: z.enum(['READING', 'COMPARING', 'STORING', 'MATCHING']),
  fraction: z.number().nullable(),
});
export type ImportProgress = z.infer<typeof progressSchema>;

const messageSchema = z.object({
  from: z.string(),
  /** `cancelled` answers `cancel`, with the progress at that moment. */
  says: z.enum(['progress', 'cancel', 'cancelled']),
  name: z.string(),
  progress: progressSchema.nullable(),
});

/** Null is the progress of an import that has ended. */
export class ImportRelay {
  readonly #id = randomUUID();
  readonly #notifications: Notifications;
  readonly #logger: Logger;
  readonly #elsewhere = new LRUCache<string, ImportProgress>({ max: MAX_KNOWN, ttl: SILENCE_MS });
  readonly #asking = new Set<{ name: string; hear(progress: ImportProgress | null): void }>();
  #sent: Promise<void> = Promise.resolve();

  constructor(notifications: Notifications, logger: Logger) {
    this.#notifications = notifications;
    this.#logger = logger;
  }

  /** `cancelHere` gives nothing for an import that this process does not have. */
  async listen(cancelHere: (name: string) => ImportProgress | undefined): Promise<void> {
    await this.#notifications.listen(CHANNEL, {
      onNotification: (payload) => {
        const { from, says, name, progress } = messageSchema.parse(JSON.parse(payload));
        if (from === this.#id) return;
        if (says === 'cancel') {
          const reached = cancelHere(name);
          if (reached) this.#send('cancelled', name, reached);
          return;
        }
        if (progress) this.#elsewhere.set(name, progress);
        else this.#elsewhere.delete(name);
        if (says === 'progress' && progress) return;
        for (const asker of this.#asking) if (asker.name === name) asker.hear(progress);
      },
    });
  }

  /** Tells the others of an import here, until the function that it gives is called. */
  publish(name: string, progressOf: () => ImportProgress): () => Promise<void> {
    const tell = () => this.#send('progress', name, progressOf());
    const timer = setInterval(tell, TELL_EVERY_MS);
    tell();
    return () => {
      clearInterval(timer);
      this.#send('progress', name, null);
      return this.#sent;
    };
  }

  progressOf(name: string): ImportProgress | undefined {
    return this.#elsewhere.get(name);
  }

  /** Only the process that has the import knows whether it is too late, so this awaits its answer. */
  async cancel(name: string): Promise<ImportProgress | null> {
    if (!this.#elsewhere.has(name)) return null;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.#asking.delete(asker);
        reject(new UnavailableError('The server that has this import does not answer.'));
      }, SILENCE_MS);
      const asker = {
        name,
        hear: (progress: ImportProgress | null) => {
          clearTimeout(timer);
          this.#asking.delete(asker);
          resolve(progress);
        },
      };
      this.#asking.add(asker);
      this.#send('cancel', name, null);
    });
  }

  /** Chained, so that messages cannot overtake one another on different connections. */
  #send(
    says: z.infer<typeof messageSchema>['says'],
    name: string,
    progress: ImportProgress | null,
  ) {
    const payload = JSON.stringify({ from: this.#id, says, name, progress });
    this.#sent = this.#sent
      .then(() => this.#notifications.notify(CHANNEL, [payload]))
      .catch((err: unknown) => this.#logger.warn({ err }, "Cannot publish an import's progress"));
  }
}
