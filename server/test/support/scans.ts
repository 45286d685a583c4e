import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Api } from './api.ts';

const RESULT = '{ __typename ... on Scan { id status } ... on Error { message } }';
const LOOK_EVERY_MS = 50;
const withId = z.object({ id: z.string() });

export interface ScanInput {
  date?: string;
  symbols?: readonly string[];
}

export function scannerOf(api: Api) {
  /** The mutation's result, whatever it is. */
  const request = (input: ScanInput) =>
    api.query(`mutation ($input: ScanStartInput) { scanStart(input: $input) ${RESULT} }`, {
      input,
    });
  const start = async (input: ScanInput) => withId.parse(await request(input)).id;
  const read = (id: string, fields: string) =>
    api.query(`query ($id: ID!) { node(id: $id) { ... on Scan { ${fields} } } }`, { id });

  async function ended(id: string): Promise<string> {
    const schema = z.object({ finishedAt: z.string().nullable() });
    while (schema.parse(await read(id, 'finishedAt')).finishedAt === null)
      await sleep(LOOK_EVERY_MS);
    return id;
  }

  return {
    request,
    start,
    read,
    ended,
    cancel: (id: string) =>
      api.query(`mutation ($id: ID!) { scanCancel(input: { id: $id }) ${RESULT} }`, { id }),
    /** Starts a scan, waits for its end, and gives its id. */
    finish: async (input: ScanInput) => ended(await start(input)),
  };
}
