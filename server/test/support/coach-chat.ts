import { z } from 'zod';
import type { Api } from './api.ts';

const texts = z.array(z.object({ id: z.string(), text: z.string() }));
const replySchema = z.looseObject({
  id: z.string(),
  text: z.string(),
  trades: z.array(z.looseObject({ id: z.string() })),
  memories: texts,
  memoryProblem: z.string().nullable(),
});
const statusSchema = z.looseObject({ store: z.string(), problem: z.string().nullable() });

/** The coach's chat and memory, as one trader reaches them. */
export function coachOf(api: Api) {
  const send = (text: string) =>
    api.query(
      `mutation ($text: String!) { chatSend(input: { text: $text }) { __typename ... on Error { message }
        ... on ChatMessage { id text engine memoryProblem unsupportedClaims { text }
          trades { id symbol tradeDate emotionalTag } memories { id text } } } }`,
      { text },
    );
  const deletion = '{ __typename ... on MemoryDeletion { count } }';
  return {
    /** The result, whatever it is. */
    send,
    ask: async (text: string) => replySchema.parse(await send(text)),
    memories: async () =>
      z
        .object({ nodes: texts })
        .parse(await api.query('{ memories(first: 100) { nodes { id text } } }')).nodes,
    search: async (query: string) =>
      texts.parse(
        await api.query('query ($query: String!) { memorySearch(query: $query) { id text } }', {
          query,
        }),
      ),
    status: async () =>
      statusSchema.parse(
        await api.query(
          '{ memoryStatus { store sentTo problem waitingCount pendingDeletionCount } }',
        ),
      ),
    forget: (id: string | undefined) =>
      api.query(`mutation ($id: ID!) { memoryDelete(input: { id: $id }) ${deletion} }`, { id }),
    forgetAll: () => api.query(`mutation { memoriesClear ${deletion} }`),
  };
}
