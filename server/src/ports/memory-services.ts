// Each call throws `RefusedError` when the service will not take that one input, and
// `UnavailableError` for any other failure.

export interface ServiceAddress {
  baseUrl: string;
  apiKey: string | null;
  /** The settings behind it, so that an error can say which one to correct. */
  settingNames: { baseUrl: string; apiKey: string };
}

export interface EmbeddingEndpoint extends ServiceAddress {
  model: string;
}

export interface Embedder {
  model: string;
  /** One vector for each text, in order. */
  embed(texts: readonly string[], signal: AbortSignal): Promise<number[][]>;
}

/** A service that holds copies of memories. `copyId` is ours and `remoteId` is its own. */
export interface RemoteMemory {
  /** Gives the remote id. After an `UnavailableError` it may have been added all the same. */
  add(ownerId: string, copyId: string, text: string, signal: AbortSignal): Promise<string>;
  /** Remote ids, the best match first. */
  search(ownerId: string, text: string, limit: number, signal: AbortSignal): Promise<string[]>;
  /** Remote ids by copy id. */
  list(ownerId: string, signal: AbortSignal): Promise<Map<string, string>>;
  /** One that is already gone is no failure. */
  remove(remoteId: string, signal: AbortSignal): Promise<void>;
}
