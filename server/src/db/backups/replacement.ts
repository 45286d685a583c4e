import type { ClientBase } from 'pg';

/** What a restore does alike on both databases. */
export interface Replacement {
  /** Called if there is data. Throws to leave it alone. */
  requireConsent: () => void;
  /** Where to save that data. */
  safetyFile: () => Promise<string>;
  /** Fills an empty database. If it throws, the data stays as it was. */
  build: (client: ClientBase) => Promise<void>;
}
