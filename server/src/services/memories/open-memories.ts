import { markOlderImports } from '../../db/memories/undone-imports.ts';
import { enableVectors } from '../../db/memories/vectors.ts';
import { isLoopback } from '../../domain/network/loopback.ts';
import type {
  Embedder,
  EmbeddingEndpoint,
  RemoteMemory,
  ServiceAddress,
} from '../../ports/memory-services.ts';
import { embeddingEndpointOf, mem0Of } from '../../settings/memory-services.ts';
import type { Desk } from '../desk.ts';
import { Memories } from './memories.ts';
import { remoteIndex } from './remote-index.ts';
import { vectorIndex } from './vector-index.ts';

const MEM0_OFFLINE = 'MEM0_API_KEY is set, but OFFLINE is true, so nothing is sent to Mem0.';
const NO_PGVECTOR =
  'LLM_EMBEDDING_MODEL is set, but this database has no pgvector that Candor may use. Have its administrator run CREATE EXTENSION vector, then restart Candor.';

interface Adapters {
  createMem0: (address: ServiceAddress) => RemoteMemory;
  createEmbedder: (endpoint: EmbeddingEndpoint) => Embedder;
}

/** With Mem0 if it is set, else with pgvector if it can be had, else by words alone. */
export async function openMemories(
  needs: Pick<Desk, 'prisma' | 'settings' | 'logger'>,
  { createMem0, createEmbedder }: Adapters,
): Promise<Memories> {
  const { prisma, settings } = needs;
  await markOlderImports(prisma);
  const [mem0, embedding] = [mem0Of(settings), embeddingEndpointOf(settings)];
  if (mem0 !== null && mem0 !== 'offline') {
    const index = remoteIndex(prisma, createMem0(mem0));
    return new Memories(needs, { store: 'MEM0', sentTo: 'Mem0', unused: null }, index);
  }
  const unused = mem0 === 'offline' ? MEM0_OFFLINE : null;
  if (!embedding) return new Memories(needs, { store: 'FULL_TEXT', sentTo: null, unused }, null);
  if (!(await enableVectors(prisma)))
    return new Memories(needs, { store: 'FULL_TEXT', sentTo: null, unused: NO_PGVECTOR }, null);
  const { hostname } = new URL(embedding.baseUrl);
  const sentTo = isLoopback(hostname) ? null : hostname;
  const index = vectorIndex(prisma, createEmbedder(embedding));
  return new Memories(needs, { store: 'PGVECTOR', sentTo, unused }, index);
}
