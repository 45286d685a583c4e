import type { OwnAccount, Portfolio } from '../../domain/risk/portfolio.ts';
import type { ReadingRecorder } from '../../ports/run-recorder.ts';

/** Reads the trader's demo account or real one. Rejects when it cannot, or when `signal` aborts. */
export type AccountReader = (simulated: boolean, signal: AbortSignal) => Promise<OwnAccount>;

/** Begins the one read of an account that a run makes. Never rejects. */
export async function portfolioFor(
  { simulated, replay }: { simulated: boolean; replay: boolean },
  recorder: ReadingRecorder,
  readAccount: AccountReader | null,
): Promise<Portfolio> {
  if (!readAccount) return { kind: 'NOT SHARED' };
  if (replay) return { kind: 'REPLAY' };
  const outcome = await recorder.read(simulated ? 'demo_account' : 'account', (signal) =>
    readAccount(simulated, signal),
  );
  return outcome.ok
    ? { kind: 'OWN', account: outcome.result }
    : { kind: 'UNAVAILABLE', reason: outcome.message };
}
