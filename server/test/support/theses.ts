import { z } from 'zod';
import type { Api } from './api.ts';
import type { TestServer } from './test-server.ts';

const decided = z.object({ decisions: z.tuple([z.object({ id: z.string() })]) });

/** A real run whose decision is then made a BUY with round levels, which no rule would choose. */
export async function decideBuy(
  server: TestServer,
  api: Api,
  symbol: string,
  levels: { stop: number; target: number; closeBelow: number },
) {
  const runId = await api.finish('analyze', { symbols: [symbol], depth: 'FAST' });
  const [{ id }] = decided.parse(await api.read(runId, 'decisions { id }')).decisions;
  const { closeBelow: level, ...exits } = levels;
  await server.desk.prisma.decision.update({
    where: { id: id.replace('Decision_', '') },
    data: {
      ...exits,
      managerAction: 'BUY',
      finalAction: 'BUY',
      finalSize: 0.05,
      riskFlags: { deleteMany: {} },
      changeConditions: {
        deleteMany: {},
        create: [
          { rank: 0, kind: 'PRICE', comparison: 'BELOW', level, text: 'A weak close.' },
          { rank: 1, kind: 'OTHER', text: 'The founder leaves.' },
        ],
      },
    },
  });
  return { runId, id };
}
