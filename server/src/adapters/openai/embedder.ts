import { z } from 'zod';
import type { Embedder, EmbeddingEndpoint } from '../../ports/memory-services.ts';
import { jsonService } from '../json/json-service.ts';

/** The most that pgvector takes. */
const MAX_DIMENSIONS = 16_000;

/** Rounded to what a `real` holds, which refuses a number that is too near zero. */
const component = z.number().transform(Math.fround).pipe(z.number());
const entry = z.object({
  // Gemini leaves a zero out.
  index: z.number().default(0),
  embedding: z.array(component).min(1).max(MAX_DIMENSIONS),
});

export function createEmbedder(endpoint: EmbeddingEndpoint): Embedder {
  const { model, baseUrl } = endpoint;
  const call = jsonService(`The embedding model at ${new URL(baseUrl).host}`, 'Bearer', endpoint);
  return {
    model,
    async embed(texts, signal) {
      const { data } = await call({
        method: 'POST',
        path: '/embeddings',
        body: { model, input: texts, encoding_format: 'float' },
        reply: z.object({ data: z.array(entry).length(texts.length) }),
        signal,
      });
      return data.toSorted((a, b) => a.index - b.index).map(({ embedding }) => embedding);
    },
  };
}
