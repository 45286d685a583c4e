import { writeExact, writeMoney } from '../money/exact.ts';
import type { Day } from '../time/day.ts';
import {
  balancesOf,
  OPENING_CASH,
  type LedgerEntry,
  type LedgerKind,
  type LedgerLine,
} from './ledger.ts';

/** One line of the ledger for people. Figures are decimals, and amounts are in USD. */
export interface StatementLine {
  /** Unique in its account. */
  id: string;
  kind: LedgerKind | 'DEPOSIT';
  date: Day;
  symbol: string | null;
  description: string;
  shares: string;
  cash: string;
  balance: string;
}

function describe({ entry, held, shares }: LedgerLine): string {
  const { kind, symbol, quantity, currency, rate, rateSource } = entry;
  if (kind === 'SPLIT')
    return `${symbol} split: ${writeExact(held.minus(shares))} shares became ${writeExact(held)}`;
  const price = writeMoney(entry.price, currency);
  const converted =
    rateSource === null ? '' : `, at ${rate} USD for one ${currency} (${rateSource})`;
  if (kind === 'DIVIDEND')
    return `Dividend of ${price} on each of ${writeExact(held)} ${symbol}${converted}`;
  return `${kind === 'BUY' ? 'Bought' : 'Sold'} ${writeExact(quantity)} ${symbol} at ${price}${converted}`;
}

/** Newest first. The lines' cash adds up to the account's. */
export function statementOf(entries: readonly LedgerEntry[], openedOn: Day): StatementLine[] {
  const deposit: StatementLine = {
    id: 'DEPOSIT',
    kind: 'DEPOSIT',
    date: openedOn,
    symbol: null,
    description: 'Opening cash',
    shares: '0',
    cash: OPENING_CASH,
    balance: OPENING_CASH,
  };
  // A sale that was dated back can leave a split or a dividend with no shares to act on.
  const lines = balancesOf(entries)
    .lines.filter(({ held, shares }) => !held.isZero() || !shares.isZero())
    .map((line) => ({
      id: line.entry.key,
      kind: line.entry.kind,
      date: line.entry.date,
      symbol: line.entry.symbol,
      description: describe(line),
      shares: line.shares.toFixed(),
      cash: line.cash.toFixed(),
      balance: line.balance.toFixed(),
    }));
  return [deposit, ...lines].toReversed();
}
