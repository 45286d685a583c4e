import { finding, type Finding } from '../../domain/checks/finding.ts';
import { ExpectedError } from '../../domain/failures/refusals.ts';
import { counted } from '../../domain/text/formats.ts';
import { createFolderSource } from '../folder/folder-source.ts';
import { symbolFiles } from '../folder/symbol-files.ts';

/** A folder may hold thousands of files, and a test should take a moment. */
const MAX_FILES_READ = 25;

const fault = (message: string) => finding('BAD_SETTING', message, 'MARKET_DATA_DIR');

export async function probeMarketFolder(directory: string): Promise<Finding> {
  const source = createFolderSource(directory);
  try {
    const symbols = [...((await symbolFiles(directory, 'prices', '.csv')())?.keys() ?? [])];
    if (symbols.length === 0) return fault('The market folder has no file prices/SYMBOL.csv.');
    const sample = symbols.slice(0, MAX_FILES_READ);
    for (const symbol of sample) await source.history(symbol, new AbortController().signal);
    const read = sample.length < symbols.length ? `The first ${sample.length}` : 'All';
    const count = counted(symbols.length, 'symbol');
    return finding('OK', `The market folder has prices for ${count}. ${read} could be read.`);
  } catch (error) {
    if (!(error instanceof ExpectedError)) throw error;
    return fault(error.message);
  }
}
