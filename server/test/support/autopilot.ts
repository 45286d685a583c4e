import { z } from 'zod';
import type { Api } from './api.ts';

const SESSION = `id status stage dryRun scheduled reason summary errors overdue finishedAt
  run { id status symbols autopilotSession { id } }
  candidates { symbol origin outcome skipReason message stopped decision { finalAction } order { id } }
  orders { side status instrument { symbol } autopilotSession { id } trades { emotionalTag } }`;

const sessionSchema = z.looseObject({
  id: z.string(),
  status: z.string(),
  finishedAt: z.string().nullable(),
  candidates: z.array(z.looseObject({ symbol: z.string(), origin: z.string() })),
  orders: z.array(z.looseObject({ side: z.string() })),
});

const result = (type: string, fields: string) =>
  `{ ... on ${type} { ${fields} } ... on Error { message } }`;

/** One user's autopilot. A mutation gives its result, whatever it is. */
export function autopilotOf(api: Api) {
  const request = (input: object = {}) =>
    api.query(
      `mutation ($input: AutopilotSessionStartInput) { autopilotSessionStart(input: $input) ${result('AutopilotSession', 'id')} }`,
      { input },
    );
  const start = async (input?: object) =>
    z.object({ id: z.string() }).parse(await request(input)).id;
  const read = (id: string) =>
    api.query(`query ($id: ID!) { node(id: $id) { ... on AutopilotSession { ${SESSION} } } }`, {
      id,
    });

  /** Follows the feed to the session's end. */
  async function ended(id: string) {
    const after = await api.query('{ feedCursor }');
    const events = api.subscribe(
      'subscription ($after: String) { feed(after: $after, topics: [AUTOPILOT_SESSION]) { cursor } }',
      { after },
    );
    try {
      for (;;) {
        const session = sessionSchema.parse(await read(id));
        if (session.finishedAt !== null) return session;
        await events.next();
      }
    } finally {
      await events.return(undefined);
    }
  }

  return {
    request,
    start,
    read,
    ended,
    run: async (input?: object) => ended(await start(input)),
    state: (fields: string) => api.query(`{ autopilot { ${fields} } }`),
    update: (input: object) =>
      api.query(
        `mutation ($input: AutopilotUpdateInput!) { autopilotUpdate(input: $input) ${result('Autopilot', 'mode')} }`,
        { input },
      ),
    resume: () =>
      api.query(`mutation { autopilotResume ${result('Autopilot', 'pause { reason }')} }`),
    cancel: (id: string) =>
      api.query(
        `mutation ($id: ID!) { autopilotSessionCancel(input: { id: $id }) ${result('AutopilotSession', 'status')} }`,
        { id },
      ),
  };
}
