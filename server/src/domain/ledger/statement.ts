import { writeExact, writeMoney } from '../money/exact.ts';
import type { Day } from '../time/day.ts';
import { remembered } from '../work/remembered.ts';
import {
  ledgerBalances,
  OPENING_CASH,
  type LedgerEntry,
  type LedgerKind,
  type LedgerLine,
} from './ledger.ts';

/** One line of the ledger for people. Figures are decimals, and amounts are in USD. */
export interface StatementLine {
  kind: LedgerKind | 'DEPOSIT';
  date: Day;
  symbol: string | null;
  description: string;
  shares: string;
  cash: string;
  balance: string;
}

/** Writing a line out is slow, so that is left to the page that shows it. */
export interface StatementRow {
  /** Unique in its account. */
  id: string;
  write(): StatementLine;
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

function written(line: LedgerLine): StatementLine {
  const { kind, date, symbol } = line.entry;
  return {
    kind,
    date,
    symbol,
    description: describe(line),
    shares: line.shares.toFixed(),
    cash: line.cash.toFixed(),
    balance: line.balance.toFixed(),
  };
}

/** A sale that was dated back can leave a split or a dividend with no shares to act on. */
const shownLines = remembered((entries: readonly LedgerEntry[]) =>
  ledgerBalances(entries)
    .lines.filter(({ held, shares }) => !held.isZero() || !shares.isZero())
    .map((line) => ({ id: line.entry.key, write: () => written(line) }))
    .toReversed(),
);

/** Newest first. The lines' cash adds up to the account's. */
export function statementOf(entries: readonly LedgerEntry[], openedOn: Day): StatementRow[] {
  const deposit: StatementLine = {
    kind: 'DEPOSIT',
    date: openedOn,
    symbol: null,
    description: 'Opening cash',
    shares: '0',
    cash: OPENING_CASH,
    balance: OPENING_CASH,
  };
  return [...shownLines(entries), { id: 'DEPOSIT', write: () => deposit }];
}
