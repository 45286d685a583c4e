import type { AccountSnapshot, RiskLimits } from '../risk/exposure.ts';
import { sharesOfEquity } from '../risk/equity-shares.ts';
import type { Instant } from '../time/instant.ts';
import type { Fact } from './fact.ts';
import { factWriter } from './fact-writer.ts';

const NOT_SHARED =
  'NOT SHARED. The trader chose to keep it private, so nothing is known of their holdings.';

/** The account is null when it is not shared. */
export function accountFacts(
  symbol: string,
  account: AccountSnapshot | null,
  limits: RiskLimits,
  asOf: Instant,
): Fact[] {
  const paper = factWriter('ACCOUNT', { source: 'Paper account', asOf, stale: false });
  const settings = factWriter('ACCOUNT', { source: 'Risk limits', asOf, stale: false });
  const cap = settings.figure(
    'maxPosition',
    'Largest position allowed',
    'FRACTION',
    limits.maxPosition,
  );
  if (!account) return [settings.text('portfolio', 'Portfolio', NOT_SHARED), cap];
  const held = sharesOfEquity(account, symbol)?.held.toNumber() ?? {
    unknown: 'There is no equity',
  };
  return [
    paper.money('accountEquity', 'Account equity', account.currency, Number(account.equity)),
    paper.money('accountCash', 'Account cash', account.currency, Number(account.cash)),
    paper.figure('accountHeld', `Share of equity held in ${symbol}`, 'FRACTION', held),
    cap,
  ];
}
