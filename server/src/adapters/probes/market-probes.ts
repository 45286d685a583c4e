import { finding, type Finding } from '../../domain/checks/finding.ts';
import { ExpectedError } from '../../domain/failures/refusals.ts';
import { RateLimitedError } from '../../domain/market/rate-limit.ts';
import { dayOf } from '../../domain/time/day.ts';
import { DAY_MS, SECOND_MS } from '../../domain/time/instant.ts';
import { createFolderSource } from '../folder/folder-source.ts';
import { symbolFiles } from '../folder/symbol-files.ts';
import { createYahooSource } from '../yahoo/yahoo-source.ts';

/** A symbol that Yahoo will always have. */
const SAMPLE_SYMBOL = 'SPY';
const SAMPLE_DAYS = 10;
/** A folder may hold thousands of files, and a test should take a moment. */
const MAX_FILES_READ = 25;

function yahooOutcomeOf(error: ExpectedError) {
  if (error instanceof RateLimitedError) return 'RATE_LIMITED';
  if (error.message.includes('not be reached')) return 'UNREACHABLE';
  return error.message.includes('not be read') ? 'NOT_THE_API' : 'FAILING';
}

/** Prices, then a quote, which alone needs the session that Yahoo often refuses. */
export async function probeYahoo(baseUrl: string | null, timeoutMs: number): Promise<Finding> {
  const source = createYahooSource({ baseUrl });
  const signal = AbortSignal.timeout(timeoutMs);
  let working = '';
  try {
    const from = dayOf(Date.now() - SAMPLE_DAYS * DAY_MS, 'UTC');
    const history = await source.history(SAMPLE_SYMBOL, signal, from);
    if (!history) return finding('FAILING', `${source.name} has no prices for ${SAMPLE_SYMBOL}.`);
    working = 'Daily prices work, but quotes and fundamentals do not. ';
    await source.quote?.(history.instrument, signal);
    return finding(
      'OK',
      `${source.name} gave prices for ${SAMPLE_SYMBOL}, and a session for quotes.`,
    );
  } catch (error) {
    if (!(error instanceof ExpectedError)) throw error;
    return signal.aborted
      ? finding('TIMEOUT', `${working}${source.name} gave no answer in ${timeoutMs / SECOND_MS} s.`)
      : finding(yahooOutcomeOf(error), working + error.message);
  }
}

export async function probeMarketFolder(directory: string): Promise<Finding> {
  const fault = (message: string) => finding('BAD_SETTING', message, 'MARKET_DATA_DIR');
  const source = createFolderSource(directory);
  try {
    const symbols = [...((await symbolFiles(directory, 'prices', '.csv')())?.keys() ?? [])];
    if (symbols.length === 0) return fault('The market folder has no file prices/SYMBOL.csv.');
    const sample = symbols.slice(0, MAX_FILES_READ);
    for (const symbol of sample) await source.history(symbol, new AbortController().signal);
    const read = sample.length < symbols.length ? `The first ${sample.length}` : 'All';
    const count = `${symbols.length} symbol${symbols.length === 1 ? '' : 's'}`;
    return finding('OK', `The market folder has prices for ${count}. ${read} could be read.`);
  } catch (error) {
    if (!(error instanceof ExpectedError)) throw error;
    return fault(error.message);
  }
}
