import type { Environment } from '../../server/src/settings/settings.ts';
import { serveCandor } from '../../server/test/support/candor-process.ts';
import { startModelServer, type ModelReply } from '../../server/test/support/model-server.ts';
import { sharedPath } from '../../server/test/support/shared-data.ts';
import { createDatabase, type DatabaseKind } from '../database.ts';

export const CALL_MS = 500;

const SENTENCE =
  'The trend and the reported figures lean the same way here, although the evidence is far from complete overall.';
const words = (count: number) => `${SENTENCE} `.repeat(count).split(' ').slice(0, count).join(' ');

/** About 150 words in all. The number makes each reply, and so each later prompt, a new one. */
function replyOf(agent: string, number: number): ModelReply {
  const prose = (count: number) => `Note ${number}. ${words(count - 2)}`;
  const condition = { text: words(15), kind: 'OTHER', comparison: null, level: null, date: null };
  return agent === 'manager'
    ? {
        fields: {
          thesis: prose(120),
          action: 'BUY',
          size: 0.03,
          conditions: [condition, condition],
        },
      }
    : { fields: { summary: prose(105), points: [words(15), words(15), words(15)] } };
}

/** The built server in a process of its own, on a new database and real prices, with a model that takes `CALL_MS` a call. */
export async function serveDesk(kind: DatabaseKind = 'PGlite', settings: Environment = {}) {
  const database = await createDatabase(kind);
  const model = await startModelServer({
    delayMs: CALL_MS,
    respond: ({ agent, index }) => replyOf(agent, index),
  });
  const environment = {
    ...database.environment,
    MARKET_DATA_DIR: sharedPath('market'),
    LLM_BASE_URL: model.baseUrl,
    LLM_MODEL: 'bench',
    ...settings,
  };
  const desk = {
    model,
    server: await serveCandor(environment),
    async start() {
      desk.server = await serveCandor(environment);
    },
    async killAndRestart() {
      await desk.server.kill('SIGKILL');
      await desk.start();
    },
    async close() {
      await desk.server.kill('SIGKILL');
      await model.close();
      await database.drop();
    },
  };
  return desk;
}

export type ServedDesk = Awaited<ReturnType<typeof serveDesk>>;
