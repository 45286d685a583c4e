import { z } from 'zod';
import type { Api } from './api.ts';

type Input = Record<string, unknown>;

const RESULT = '{ __typename ... on Backtest { id status } ... on Error { message } }';
const progressSchema = z.object({ finishedAt: z.string().nullable(), doneCount: z.number() });
const pageSchema = z.object({
  decisions: z.object({
    nodes: z.array(z.record(z.string(), z.unknown())),
    pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
  }),
});

/** All that a decision settled at its own time. */
export const DECIDED =
  'symbol date failure price { amount } managerAction finalAction confidence finalSize overriddenBy';

export function backtesterOf(api: Api) {
  const request = (input: Input) =>
    api.query(`mutation ($input: BacktestStartInput!) { backtestStart(input: $input) ${RESULT} }`, {
      input,
    });
  const read = (id: string, fields: string) =>
    api.query(`query ($id: ID!) { backtest(id: $id) { ${fields} } }`, { id });

  async function start(input: Input): Promise<string> {
    const result = await request(input);
    const started = z.object({ id: z.string() }).safeParse(result);
    if (!started.success) throw new Error(JSON.stringify(result));
    return started.data.id;
  }

  /** Follows the feed until the backtest has ended, or has stored that many decisions. */
  async function until(id: string, count = Infinity): Promise<void> {
    const isThere = async () => {
      const { finishedAt, doneCount } = progressSchema.parse(
        await read(id, 'finishedAt doneCount'),
      );
      return finishedAt !== null || doneCount >= count;
    };
    const after = await api.query('{ feedCursor }');
    if (await isThere()) return;
    const feed =
      'subscription ($after: String) { feed(after: $after, topics: [BACKTEST]) { cursor } }';
    for await (const _ of api.subscribe(feed, { after })) if (await isThere()) return;
  }

  return {
    request,
    start,
    read,
    until,
    change: (how: 'Cancel' | 'Resume', id: string) =>
      api.query(`mutation ($id: ID!) { backtest${how}(input: { id: $id }) ${RESULT} }`, { id }),
    async finish(input: Input): Promise<string> {
      const id = await start(input);
      await until(id);
      return id;
    },
    /** Every one, oldest first. */
    async decisions(id: string, fields = DECIDED): Promise<Input[]> {
      const all: Input[] = [];
      for (let after: string | null = null; ;) {
        const page: string = `decisions(first: 100, after: ${JSON.stringify(after)}) { nodes { ${fields} } pageInfo { hasNextPage endCursor } }`;
        const { nodes, pageInfo } = pageSchema.parse(await read(id, page)).decisions;
        all.push(...nodes);
        if (!pageInfo.hasNextPage) return all;
        after = pageInfo.endCursor;
      }
    },
  };
}
