import { createInterface } from 'node:readline/promises';
import { z } from 'zod';
import type { BacktestRequest } from '../../domain/backtests/terms.ts';
import type { ApiClient } from '../connection/api-client.ts';
import * as query from './backtest-query.ts';
import { interruptedWaiting, resultOf, startedSchema, withApi } from '../connection/api-work.ts';
import { estimateText, reportText } from './backtest-text.ts';
import { CommandError, EXIT } from '../exit-codes.ts';
import { stopRequested } from '../signals.ts';
import { note, print } from '../terminal.ts';

export interface BacktestOptions extends Partial<Omit<BacktestRequest, 'symbols'>> {
  estimate?: boolean;
  yes?: boolean;
  json?: boolean;
  demoTrader?: boolean;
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
    if (!(await interruptedWaiting(interruption))) continue;
    await api.request(query.CANCEL, { id }, z.unknown());
    throw new CommandError('Interrupted, so the backtest was cancelled.', EXIT.interrupted);
  }
}

/** Starts a backtest through the API, waits for its end, prints its report and gives the exit code. */
export async function backtest(symbols: string[], options: BacktestOptions): Promise<number> {
  const { estimate: onlyEstimate, yes, json, demoTrader, ...terms } = options;
  return withApi({ demoTrader }, async (api) => {
    const input = { ...terms, symbols };
    const estimate = await resultOf(api, query.ESTIMATE, input, query.estimateSchema);
    if (onlyEstimate) {
      print(json, estimate, estimateText(estimate));
      return EXIT.done;
    }
    note(estimateText(estimate));
    if (terms.engine === 'MODEL' && !yes) await requireConsent();

    const interruption = stopRequested().then(() => true);
    const { id } = await resultOf(api, query.START, input, startedSchema);
    await follow(api, id, interruption);
    const { backtest: report } = await api.request(
      query.REPORT,
      { id },
      z.object({ backtest: query.reportSchema }),
    );
    print(json, report, reportText(report));
    if (api.lastingUrl !== null) note(`${api.lastingUrl}/backtests/${id}`);
    if (report.status === 'COMPLETED')
      return report.failedCount + report.partialCount > 0 ? EXIT.partial : EXIT.done;
    note(report.failure ?? 'The backtest was cancelled.');
    return EXIT.failed;
  });
}
