import type { Finding } from '../domain/checks/finding.ts';
import type { AlpacaConnection } from './alpaca-connection.ts';
import type { ModelEndpoint } from './language-model.ts';
import type { EmbeddingEndpoint, ServiceAddress } from './memory-services.ts';

export interface ModelList {
  /** Sorted; empty unless the finding is OK. */
  models: string[];
  finding: Finding;
}

/** Small real requests that are never retried. A failure is a finding, not an error. */
export interface Probes {
  modelList(address: ServiceAddress, timeoutMs: number): Promise<ModelList>;
  model(endpoint: ModelEndpoint, timeoutMs: number): Promise<Finding>;
  embeddings(
    endpoint: EmbeddingEndpoint,
    modelSetting: string,
    timeoutMs: number,
  ): Promise<Finding>;
  mem0(address: ServiceAddress, timeoutMs: number): Promise<Finding>;
  alpaca(connection: AlpacaConnection, timeoutMs: number): Promise<Finding>;
  marketFolder(directory: string): Promise<Finding>;
}
