import { SetupError } from '../domain/failures/setup-error.ts';
import type { EmbeddingEndpoint, ServiceAddress } from '../ports/memory-services.ts';
import { FIELDS } from './fields.ts';
import { checkOffline } from './offline.ts';
import type { Settings } from './settings.ts';

const MEM0_URL = 'https://api.mem0.ai';

/** Null with no embedding setting. Half a set-up throws `SetupError`. */
export function embeddingEndpointOf(settings: Settings): EmbeddingEndpoint | null {
  const { embeddingModel, embeddingBaseUrl, embeddingApiKey } = FIELDS;
  const [model, ownUrl, ownKey] = [
    settings.get(embeddingModel),
    settings.get(embeddingBaseUrl),
    settings.get(embeddingApiKey),
  ];
  if ((model ?? ownUrl ?? ownKey) === null) return null;
  const baseUrlField = ownUrl === null ? FIELDS.modelBaseUrl : embeddingBaseUrl;
  // One vendor's key must never travel to another's address.
  const apiKeyField = (ownUrl ?? ownKey) === null ? FIELDS.modelApiKey : embeddingApiKey;
  const baseUrl = settings.get(baseUrlField);
  if (model === null || baseUrl === null) {
    const missing = model === null ? embeddingModel : embeddingBaseUrl;
    throw new SetupError(
      `An embedding model needs ${missing.name}. Set it, or unset every LLM_EMBEDDING_ setting to search memories by their words.`,
    );
  }
  checkOffline(settings, baseUrl, baseUrlField);
  const settingNames = { baseUrl: baseUrlField.name, apiKey: apiKeyField.name };
  return { model, baseUrl, apiKey: settings.get(apiKeyField), settingNames };
}

/** Null with no key. */
export function mem0Of(settings: Settings): ServiceAddress | 'offline' | null {
  const { mem0ApiKey, mem0BaseUrl } = FIELDS;
  const [apiKey, standIn] = [settings.get(mem0ApiKey), settings.get(mem0BaseUrl)];
  if (apiKey === null) return null;
  if (standIn === null && settings.get(FIELDS.offline)) return 'offline';
  const settingNames = { baseUrl: mem0BaseUrl.name, apiKey: mem0ApiKey.name };
  return { baseUrl: standIn ?? MEM0_URL, apiKey, settingNames };
}
