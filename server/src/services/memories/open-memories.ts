import type { PrismaClient } from '../../db/generated/prisma/client.ts';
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
import type { Settings } from '../../settings/settings.ts';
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

const servicesOf = (settings: Settings) => ({
  mem0: mem0Of(settings),
  embedding: embeddingEndpointOf(settings),
});

/** With Mem0 if it is set, else with pgvector if it can be had, else by words alone. */
async function chooseIndex(
  prisma: PrismaClient,
  { mem0, embedding }: ReturnType<typeof servicesOf>,
  { createMem0, createEmbedder }: Adapters,
): Promise<Parameters<Memories['use']>> {
  if (mem0 !== null && mem0 !== 'offline')
    return [{ store: 'MEM0', sentTo: 'Mem0', unused: null }, remoteIndex(prisma, createMem0(mem0))];
  const unused = mem0 === 'offline' ? MEM0_OFFLINE : null;
  if (!embedding) return [{ store: 'FULL_TEXT', sentTo: null, unused }, null];
  if (!(await enableVectors(prisma)))
    return [{ store: 'FULL_TEXT', sentTo: null, unused: NO_PGVECTOR }, null];
  const { hostname } = new URL(embedding.baseUrl);
  const sentTo = isLoopback(hostname) ? null : hostname;
  return [{ store: 'PGVECTOR', sentTo, unused }, vectorIndex(prisma, createEmbedder(embedding))];
}

export async function openMemories(
  needs: Pick<Desk, 'prisma' | 'leases' | 'settings' | 'savedSettings' | 'logger'>,
  adapters: Adapters,
): Promise<Memories> {
  const { prisma, settings, savedSettings } = needs;
  await markOlderImports(prisma);
  const memories = new Memories(needs);
  await savedSettings.follow(
    () => servicesOf(settings),
    async (services) => memories.use(...(await chooseIndex(prisma, services, adapters))),
  );
  return memories;
}
