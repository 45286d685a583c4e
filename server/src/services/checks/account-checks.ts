import { finding } from '../../domain/checks/finding.ts';
import { alpacaOf } from '../../settings/alpaca.ts';
import { FIELDS } from '../../settings/fields.ts';
import { embeddingEndpointOf, mem0Of } from '../../settings/memory-services.ts';
import { anySet, offline, QUICK_MS, type ServiceCheck } from './service-check.ts';

/** A local server may first have to load the model. */
const EMBEDDING_MS = 60_000;
const EMBEDDING = [FIELDS.embeddingModel, FIELDS.embeddingBaseUrl, FIELDS.embeddingApiKey];
const ALPACA_KEYS = [FIELDS.alpacaKeyId, FIELDS.alpacaSecretKey];

export const ACCOUNT_CHECKS: ServiceCheck[] = [
  {
    key: 'embeddings',
    label: 'Embeddings',
    fields: [...EMBEDDING, FIELDS.modelBaseUrl, FIELDS.modelApiKey],
    beside: FIELDS.embeddingApiKey,
    spends: () => 'Embeds one word, which a hosted model bills or counts against your quota.',
    isSet: anySet(EMBEDDING),
    async test({ probes }, settings) {
      const endpoint = embeddingEndpointOf(settings);
      if (!endpoint)
        return finding('NOT_SET', 'No embedding model is set, so memories are searched by words.');
      return probes.embeddings(endpoint, FIELDS.embeddingModel.name, EMBEDDING_MS);
    },
  },
  {
    key: 'mem0',
    label: 'Mem0',
    fields: [FIELDS.mem0ApiKey, FIELDS.mem0BaseUrl],
    beside: FIELDS.mem0ApiKey,
    spends: () => "Makes one request, which may count against your plan's quota.",
    isSet: anySet([FIELDS.mem0ApiKey]),
    async test({ probes }, settings) {
      const address = mem0Of(settings);
      if (address === null) return finding('NOT_SET', 'Mem0 has no key, so it is not used.');
      return address === 'offline' ? offline('Mem0') : probes.mem0(address, QUICK_MS);
    },
  },
  {
    key: 'alpaca',
    label: 'Alpaca',
    fields: [...ALPACA_KEYS, FIELDS.alpacaBaseUrl],
    beside: FIELDS.alpacaSecretKey,
    spends: () => null,
    isSet: anySet(ALPACA_KEYS),
    async test({ probes }, settings) {
      const connection = alpacaOf(settings);
      if (!connection)
        return finding('NOT_SET', 'Alpaca has no keys, so orders go to the built-in broker.');
      if (settings.get(FIELDS.offline) && !connection.loopback) return offline('Alpaca');
      return probes.alpaca(connection, QUICK_MS);
    },
  },
];
