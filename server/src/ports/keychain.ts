/** The system's store of passwords. A call that it refuses, or leaves unanswered, throws `UnavailableError`. */
export interface Keychain {
  /** As its system calls it. */
  name: string;
  /** A locked one exists. */
  exists(): Promise<boolean>;
  /** Null for an entry that is not there. */
  read(entries: string[]): Promise<(string | null)[]>;
  write(secrets: [entry: string, secret: string][]): Promise<void>;
  remove(entries: string[]): Promise<void>;
  /** Gives up the calls that are still waiting. */
  close(): void;
}
