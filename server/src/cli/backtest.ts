import { createInterface } from 'node:readline/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { BacktestRequest } from '../domain/backtests/terms.ts';
import { connect, type ApiClient } from './api-client.ts';
import * as query from './backtest-query.ts';
import { estimateText, reportText } from './backtest-text.ts';
import { CommandError, EXIT } from './exit-codes.ts';
import { stopRequested } from './signals.ts';
import { note, printable } from './terminal.ts';

export interface BacktestOptions extends Partial<Omit<BacktestRequest, 'symbols'>> {
  estimate?: boolean;
  yes?: boolean;
  json?: boolean;
  demoTrader?: boolean;
}

const LOOK_EVERY_MS = 300;

async function resultOf<Result extends object>(
  api: ApiClient,
  operation: string,
  input: object,
  schema: z.ZodType<Result>,
): Promise<Result> {
  const { result } = await api.request(operation, { input }, z.object({ result: z.unknown() }));
  const { data: refusal } = query.refusalSchema.safeParse(result);
  if (!refusal) return schema.parse(result);
  const { __typename: kind, message } = refusal;
  throw new CommandError(message, kind === 'UnavailableError' ? EXIT.unavailable : EXIT.badInput);
}

async function requireConsent(): Promise<void> {
  if (!process.stdin.isTTY)
    throw new CommandError(
      'Nothing was started. Add --yes to accept that estimate.',
      EXIT.badInput,
    );
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question('Start it? [y/N] ').catch(() => '');
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim()))
    throw new CommandError('Nothing was started.', EXIT.interrupted);
}

/** Notes each tenth of the way. */
async function follow(api: ApiClient, id: string, interruption: Promise<boolean>): Promise<void> {
  const schema = z.object({ backtest: query.progressSchema.nullable() });
  for (let noted = 0; ;) {
    const { backtest: progress } = await api.request(query.PROGRESS, { id }, schema);
    if (!progress) throw new CommandError('The backtest was deleted.', EXIT.failed);
    if (progress.finishedAt !== null) return;
    const tenths = Math.floor((10 * progress.doneCount) / progress.plannedCount);
    if (tenths > noted) note(`${progress.doneCount} of ${progress.plannedCount} decisions`);
    noted = tenths;
    if (!(await Promise.race([interruption, sleep(LOOK_EVERY_MS, false)]))) continue;
    await api.request(query.CANCEL, { id }, z.unknown());
    throw new CommandError('Interrupted, so the backtest was cancelled.', EXIT.interrupted);
  }
}

/** Starts a backtest through the API, waits for its end, prints its report and gives the exit code. */
export async function backtest(symbols: string[], options: BacktestOptions): Promise<number> {
  const { estimate: onlyEstimate, yes, json, demoTrader, ...terms } = options;
  const print = (result: object, text: string) =>
    console.log(json ? JSON.stringify(result, null, 2) : printable(text));
  const api = await connect(demoTrader ? 'demo' : 'owner');
  try {
    if (api.lastingUrl !== null) note(`Using the server at ${api.lastingUrl}, with its settings.`);
    const input = { ...terms, symbols };
    const estimate = await resultOf(api, query.ESTIMATE, input, query.estimateSchema);
    if (onlyEstimate) {
      print(estimate, estimateText(estimate));
      return EXIT.done;
    }
    note(estimateText(estimate));
    if (terms.engine === 'MODEL' && !yes) await requireConsent();

    const interruption = stopRequested().then(() => true);
    const { id } = await resultOf(api, query.START, input, z.object({ id: z.string() }));
    await follow(api, id, interruption);
    const { backtest: report } = await api.request(
      query.REPORT,
      { id },
      z.object({ backtest: query.reportSchema }),
    );
    print(report, reportText(report));
    if (api.lastingUrl !== null) note(`${api.lastingUrl}/backtests/${id}`);
    if (report.status === 'COMPLETED')
      return report.failedCount + report.partialCount > 0 ? EXIT.partial : EXIT.done;
    note(report.failure ?? 'The backtest was cancelled.');
    return EXIT.failed;
  } finally {
    await api.close();
  }
}
