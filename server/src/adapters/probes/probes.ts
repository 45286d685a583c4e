import type { EndpointLimiter } from '../../ports/endpoint-limiter.ts';
import type { Probes } from '../../ports/probes.ts';
import { probeMarketFolder } from './folder-probe.ts';
import { listModels } from './model-list.ts';
import { probeModel } from './model-probe.ts';
import { probeAlpaca, probeEmbeddings, probeMem0 } from './service-probes.ts';

export function createProbes(limiter: EndpointLimiter): Probes {
  return {
    modelList: listModels,
    model: (endpoint, timeoutMs) => probeModel(endpoint, limiter, timeoutMs),
    embeddings: probeEmbeddings,
    mem0: probeMem0,
    alpaca: probeAlpaca,
    marketFolder: probeMarketFolder,
  };
}
