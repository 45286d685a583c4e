import DataLoader from 'dataloader';
import { readThreadPages, type ThreadPage } from '../../db/chat/chat-rows.ts';
import type { ChatMessage } from '../../db/generated/prisma/client.ts';
import type { Listing } from '../../ports/run-reader.ts';
import type { Context } from '../context.ts';
import { itemLoader } from '../loaders.ts';

const pageLoaders = new WeakMap<Context, DataLoader<ThreadPage, ChatMessage[]>>();

function loadPage(context: Context, page: ThreadPage): Promise<ChatMessage[]> {
  const read = (pages: readonly ThreadPage[]) =>
    readThreadPages(context.desk.prisma, context.viewer.id, pages);
  const loader = pageLoaders.get(context) ?? new DataLoader(read, { cache: false });
  pageLoaders.set(context, loader);
  return loader.load(page);
}

const loadCount = itemLoader(
  async ({ desk, viewer }, ids) => {
    const where = { ownerId: viewer.id, decisionId: { in: ids } };
    const counts = await desk.prisma.chatMessage.groupBy({ by: 'decisionId', where, _count: true });
    return counts.map(({ decisionId, _count: count }) => ({ decisionId, count }));
  },
  (thread) => thread.decisionId,
);

/** The threads of a page of decisions are read together. */
export function threadOf(context: Context, decisionId: string): Listing<ChatMessage> {
  return {
    page: (request) => loadPage(context, { ...request, decisionId }),
    count: async () => (await loadCount(context, decisionId))?.count ?? 0,
  };
}
