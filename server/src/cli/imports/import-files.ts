import { randomUUID } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../../domain/imports/limits.ts';
import type { ReadingChoices } from '../../domain/imports/reading.ts';
import type { ApiClient } from '../connection/api-client.ts';
import { withApi } from '../connection/api-work.ts';
import { CommandError, EXIT } from '../exit-codes.ts';
import { IMPORT, outcomeSchema, PREVIEW, type Outcome } from './import-query.ts';
import { outcomeText } from './import-text.ts';
import { stopRequested } from '../signals.ts';
import { note, printable } from '../terminal.ts';

export interface ImportOptions extends Partial<ReadingChoices> {
  preview?: boolean;
  json?: boolean;
  demoTrader?: boolean;
}

export const PROGRESS =
  'subscription ($key: String!) { progress: tradesImportProgress(progressKey: $key) { stage fraction } }';
export const CANCEL =
  'mutation ($key: String!) { tradesImportCancel(input: { progressKey: $key }) { __typename } }';
const CANCEL_EVERY_MS = 200;
const CLEAR_LINE = '\r\u001B[K';
const progressSchema = z.object({
  progress: z.object({ stage: z.string(), fraction: z.number().nullable() }),
});

/** Before anything is imported, so that a mistyped name does not leave the job half done. */
async function requireFile(name: string): Promise<void> {
  const found = await stat(name).catch(() => null);
  if (!found || found.isDirectory())
    throw new CommandError(
      `${name} is ${found ? 'a folder' : 'not a file that can be found'}.`,
      EXIT.badInput,
    );
  if (found.size > MAX_FILE_BYTES)
    throw new CommandError(`${name}: ${FILE_TOO_LARGE}`, EXIT.badInput);
}

async function showProgress(api: ApiClient, key: string, answered: AbortSignal): Promise<void> {
  for await (const { progress } of api.subscribe(PROGRESS, { key }, progressSchema)) {
    if (answered.aborted) return;
    const share = progress.fraction === null ? '' : ` ${Math.round(100 * progress.fraction)} %`;
    process.stderr.write(`${CLEAR_LINE}${progress.stage.toLowerCase()}${share}`);
  }
}

/** Again and again, since the upload may not have arrived yet. */
async function cancel(api: ApiClient, key: string, answered: AbortSignal): Promise<void> {
  while (!answered.aborted) {
    await api.request(CANCEL, { key }, z.unknown());
    await sleep(CANCEL_EVERY_MS, null, { signal: answered });
  }
}

async function send(
  api: ApiClient,
  name: string,
  options: ImportOptions,
  interruption: Promise<void>,
): Promise<Outcome> {
  const { preview, json: _json, demoTrader: _demoTrader, ...choices } = options;
  const bytes = await readFile(name).catch(() => null);
  if (!bytes) return { message: 'The file cannot be read. Check its permissions.' };
  const progressKey = randomUUID();
  const answered = new AbortController();
  // Neither can change the outcome by failing, and the upload reports a lost server.
  if (process.stderr.isTTY) showProgress(api, progressKey, answered.signal).catch(() => {});
  interruption.then(() => cancel(api, progressKey, answered.signal)).catch(() => {});
  try {
    const file = new File([bytes], path.basename(name));
    const { result } = await api.upload(
      preview ? PREVIEW : IMPORT,
      { ...choices, progressKey },
      file,
      z.object({ result: outcomeSchema }),
    );
    return result;
  } finally {
    answered.abort();
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  }
}

/** Imports each file by itself, in order, prints what came of it and gives the exit code. */
export async function importFiles(names: string[], options: ImportOptions): Promise<number> {
  for (const name of names) await requireFile(name);
  return withApi(options, async (api) => {
    let interrupted = false;
    const interruption = stopRequested().then(() => void (interrupted = true));
    const files = [];
    let failed = 0;
    for (const file of names) {
      if (interrupted) break;
      const outcome = await send(api, file, options, interruption);
      if ('message' in outcome) {
        files.push({ file, error: { message: outcome.message } });
        note(`${file}: ${outcomeText(outcome)}`);
      } else {
        files.push({ file, ...outcome });
        if (!options.json) console.log(printable(`${file}: ${outcomeText(outcome)}`));
      }
      if ('message' in outcome || outcome.question || outcome.added + outcome.duplicates === 0)
        failed += 1;
    }
    if (options.json) console.log(JSON.stringify({ files }, null, 2));
    if (interrupted) return EXIT.interrupted;
    if (failed === names.length) return EXIT.badInput;
    if (api.lastingUrl !== null && !options.preview)
      note(`\nSee them at ${api.lastingUrl}/journal`);
    return failed === 0 ? EXIT.done : EXIT.partial;
  });
}
