import type { OwnAccount, Portfolio } from '../../domain/risk/portfolio.ts';
import type { ImportedHoldings } from '../../domain/trades/imported-holdings.ts';
import type { ReadingRecorder } from '../../ports/run-recorder.ts';

/** Reads the trader's demo account or real one. Rejects when it cannot, or when `signal` aborts. */
export type AccountReader = (simulated: boolean, signal: AbortSignal) => Promise<OwnAccount>;

/** Reads what imported trades leave open, in demo symbols or in the others. */
export type ImportedReader = (simulated: boolean) => Promise<ImportedHoldings>;

export interface PortfolioReaders {
  /** Null for an incognito run. */
  readAccount: AccountReader | null;
  readImported?: ImportedReader;
}

/** Begins the one read of an account that a run makes. Never rejects. */
export async function portfolioFor(
  { simulated, replay }: { simulated: boolean; replay: boolean },
  recorder: ReadingRecorder,
  { readAccount, readImported }: PortfolioReaders,
): Promise<Portfolio> {
  if (!readAccount) return { kind: 'NOT SHARED' };
  if (replay) return { kind: 'REPLAY' };
  const prefix = simulated ? 'demo_' : '';
  const [paper, outside] = await Promise.all([
    recorder.read(`${prefix}account`, (signal) => readAccount(simulated, signal)),
    readImported && recorder.read(`${prefix}imported`, () => readImported(simulated)),
  ]);
  const elsewhere = outside && { imported: outside.ok ? outside.result : null };
  return paper.ok
    ? { kind: 'OWN', account: paper.result, ...elsewhere }
    : { kind: 'UNAVAILABLE', reason: paper.message, ...elsewhere };
}
