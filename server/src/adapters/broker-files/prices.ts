import { InvalidInputError } from '../../domain/failures/refusals.ts';
import { Exact, toCents, toPrice } from '../../domain/money/exact.ts';
import { quotingUnitOf } from '../../domain/money/minor-units.ts';
import type { Security, Side } from '../../domain/trades/trade.ts';
import { shown } from '../tables/file-errors.ts';
import { currencyIn, isNear } from './figures.ts';
import type { Format } from './format.ts';
import { OpenQuestion } from './question.ts';
import { unreadable, type Figure, type Row } from './row.ts';
import { isAmerican } from './securities.ts';

export interface Priced {
  amount: number;
  currency: string;
}

export const majorOf = (currency: string) => quotingUnitOf(currency, 'EQUITY').currency;

export function inMajorUnits({ amount, currency }: Priced): number {
  return amount / quotingUnitOf(currency, 'EQUITY').perMajor;
}

/** For what only supports a trade, and is not worth a question or the loss of the row. */
export function ifClear<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof InvalidInputError || error instanceof OpenQuestion) return null;
    throw error;
  }
}

export function amountOf(row: Row): Figure | null {
  const figure = row.figure('AMOUNT');
  return (
    figure && {
      amount: Math.abs(figure.amount),
      currency: figure.currency ?? currencyIn(row.text('AMOUNT_CURRENCY')),
    }
  );
}

/** With no more decimals than it takes to give the amount back. */
function priceFromAmount(row: Row, side: Side, quantity: number): Figure {
  const total = amountOf(row);
  if (!total) throw unreadable('price', '', '');
  const fees = row.heading('AMOUNT')?.key.startsWith('net') ? row.fees() : [];
  const gross = fees.reduce(
    (sum, { amount }) => (side === 'BUY' ? sum.minus(amount) : sum.plus(amount)),
    new Exact(total.amount),
  );
  const exact = gross.div(quantity);
  const fits = toCents(toPrice(exact).times(quantity)).eq(toCents(gross));
  return { ...total, amount: (fits ? toPrice(exact) : exact.toSignificantDigits(12)).toNumber() };
}

export interface Deal {
  security: Security;
  side: Side;
  quantity: number;
}

/** The price in the unit in which it is quoted, and how many of them the row's amount is for each share. */
export function priceOf(
  row: Row,
  { security, side, quantity }: Deal,
  format: Format,
  chosenCurrency: string | null,
): Priced & { multiple: number } {
  const quoted = row.figure('PRICE');
  const { amount, currency: own } = quoted ?? priceFromAmount(row, side, quantity);
  const total = quoted && ifClear(() => amountOf(row));
  const written = row.text('CURRENCY').replace(/^[$¥]$/, '');
  const multiple = total ? total.amount / (amount * quantity) : 1;
  const stated =
    own ??
    currencyIn(written) ??
    (written || (isNear(multiple, 1) && total?.currency) || chosenCurrency || format.currency);
  const inPence =
    isNear(multiple, 0.01) &&
    (stated ?? total?.currency ?? (security.symbol?.endsWith('.L') && 'GBP')) === 'GBP';
  const leftEmpty = row.heading('CURRENCY') && !row.text('CURRENCY');
  const safe = isAmerican(security) && !leftEmpty ? 'USD' : null;
  const currency = inPence ? 'GBX' : (stated ?? safe);
  if (currency === null)
    throw new OpenQuestion(
      'CURRENCY',
      `Line ${row.source.line}: nothing gives the currency of ${shown(security.symbol ?? security.isin ?? '')} at ${amount}. Choose one for all such prices (GBX for pence), or give each row its own in a Currency column.`,
    );
  const comparable =
    total && (total.currency ?? currency) === currency && currency === majorOf(currency);
  return { amount, currency, multiple: comparable ? multiple : 1 };
}
