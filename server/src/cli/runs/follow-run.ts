import { z } from 'zod';
import type { ApiClient } from '../connection/api-client.ts';
import { resultOf, startedSchema, withApi } from '../connection/api-work.ts';
import { CommandError, EXIT } from '../exit-codes.ts';
import { sourcesOf } from './run-footer.ts';
import { RUN_QUERY, runSchema, type FinishedRun } from './run-query.ts';
import { runText } from './run-text.ts';
import { stopRequested } from '../signals.ts';
import { note, print } from '../terminal.ts';

export interface RunOptions {
  json?: boolean;
  demoTrader?: boolean;
  fresh?: boolean;
  incognito?: boolean;
}

const RESULT = '{ __typename ... on Run { id } ... on Error { message } }';
export const START_MUTATIONS = {
  moveExplain: `mutation ($input: MoveExplainInput!) { result: moveExplain(input: $input) ${RESULT} }`,
  analysisStart: `mutation ($input: AnalysisStartInput!) { result: analysisStart(input: $input) ${RESULT} }`,
};
export const CANCEL = 'mutation ($id: ID!) { runCancel(input: { id: $id }) { __typename } }';
export const DROP = 'mutation ($id: ID!) { runDelete(input: { id: $id }) { __typename } }';
export const EVENTS =
  'subscription ($id: ID!) { runEvents(runId: $id) { sequence type node symbol ... on NodeFailedEvent { message } ... on NodeWaitEvent { waitingFor } } }';

const eventSchema = z.object({
  runEvents: z.object({
    sequence: z.number(),
    type: z.string(),
    node: z.string().nullable(),
    symbol: z.string().nullable(),
    message: z.string().optional(),
    waitingFor: z.string().nullish(),
  }),
});

const PROGRESS_WORDS: Record<string, string> = {
  NODE_STARTED: 'started',
  NODE_WAITING: 'waiting',
  NODE_RESUMED: 'resumed',
  NODE_COMPLETED: 'done',
  NODE_FAILED: 'FAILED',
};

async function showProgress(api: ApiClient, id: string): Promise<void> {
  let seen = 0;
  for await (const { runEvents: event } of api.subscribe(EVENTS, { id }, eventSchema)) {
    const word = PROGRESS_WORDS[event.type];
    // After a reconnection the stream starts again from the first event.
    if (event.sequence <= seen || word === undefined) continue;
    seen = event.sequence;
    const detail = event.message ?? event.waitingFor;
    note(
      `${word.padEnd(8)}${[event.symbol, event.node].filter(Boolean).join(' ')}${detail ? `: ${detail}` : ''}`,
    );
  }
}

async function drop(api: ApiClient, id: string): Promise<void> {
  await api
    .request(DROP, { id }, z.unknown())
    .catch(() => note('The server could not be told to drop the run. It will expire by itself.'));
}

function exitCodeOf({ status, failures, steps }: FinishedRun): number {
  if (status !== 'COMPLETED') return EXIT.failed;
  return failures.length > 0 || steps.some((step) => step.status === 'FAILED')
    ? EXIT.partial
    : EXIT.done;
}

/** Starts a run through the API, shows its progress, prints its result and gives the exit code. */
export function followRun(
  mutation: keyof typeof START_MUTATIONS,
  input: object,
  options: RunOptions,
): Promise<number> {
  return withApi(options, async (api) => {
    const interruption = stopRequested().then(() => true);
    const { id } = await resultOf(api, START_MUTATIONS[mutation], input, startedSchema);
    try {
      if (await Promise.race([interruption, showProgress(api, id).then(() => false)])) {
        await api.request(CANCEL, { id }, z.unknown());
        throw new CommandError('Interrupted, so the run was cancelled.', EXIT.interrupted);
      }
      const { run } = await api.request(RUN_QUERY, { id }, z.object({ run: runSchema }));
      // In the API's names. The facts are read only to say who supplied them.
      print(options.json, { ...run, facts: undefined, sources: sourcesOf(run) }, runText(run));
      if (api.lastingUrl !== null && !options.incognito)
        note(`\nSee it at ${api.lastingUrl}/runs/${id}`);
      return exitCodeOf(run);
    } finally {
      if (options.incognito) await drop(api, id);
    }
  });
}
