import { IANAZone } from 'luxon';
import { InvalidInputError } from '../failures/refusals.ts';
import { normalizeSymbol } from '../market/symbols.ts';
import { Exact, writeExact } from '../money/exact.ts';
import { quotingUnitOf } from '../money/minor-units.ts';
import type { Money } from '../money/money.ts';
import { oneLine, storedText } from '../text/outside-text.ts';
import { addDays, dayOf, daysBetween, type Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';
import type { Execution } from './trade.ts';

export const MAX_ACCOUNT_CHARACTERS = 80;
export const MAX_NOTE_CHARACTERS = 2000;
const LARGEST_FIGURE = '1e12';
const FIRST_DAY = '1970-01-01';
const CURRENCIES = new Set(Intl.supportedValuesOf('currency'));

export function isIsin(text: string): boolean {
  return /^[A-Z]{2}[A-Z\d]{9}\d$/.test(text);
}

export function checkedIsin(given: string): string {
  const isin = given.trim().toUpperCase();
  if (isIsin(isin)) return isin;
  throw new InvalidInputError(
    `${JSON.stringify(isin.slice(0, 20))} is not an ISIN, which is like US0378331005.`,
  );
}

/** It is already tomorrow somewhere. */
export const latestTradeDay = (now: Instant): Day => addDays(dayOf(now, 'UTC'), 1);

/** In major units, so that pence become pounds. */
function checkedMoney(name: string, { amount, currency: code }: Money): Money {
  const { currency, perMajor } = quotingUnitOf(code.trim(), 'EQUITY');
  if (!CURRENCIES.has(currency))
    throw new InvalidInputError(
      `The ${name}'s currency, ${JSON.stringify(code.slice(0, 20))}, is not a code such as USD or EUR.`,
    );
  if (new Exact(amount).abs().gt(LARGEST_FIGURE))
    throw new InvalidInputError(`The ${name} can be at most ${writeExact(LARGEST_FIGURE)}.`);
  return { amount: Exact.div(amount, perMajor).toFixed(), currency };
}

function flawOf({ symbol, isin, quantity, price, tradeDate, executedAt }: Execution, now: Instant) {
  const shares = new Exact(quantity);
  if (symbol === null && isin === null) return 'A trade needs a symbol or an ISIN.';
  if (shares.lte(0) || shares.gt(LARGEST_FIGURE))
    return `The quantity must be above 0 and at most ${writeExact(LARGEST_FIGURE)}, and ${quantity} is not.`;
  if (new Exact(price.amount).lt(0)) return `The price cannot be negative, as ${price.amount} is.`;
  if (tradeDate < FIRST_DAY) return `The date ${tradeDate} is before ${FIRST_DAY}.`;
  if (tradeDate > latestTradeDay(now)) return `The date ${tradeDate} is in the future.`;
  if (
    executedAt !== null &&
    Math.abs(daysBetween(tradeDate, new Date(executedAt).toISOString().slice(0, 10))) > 1
  )
    return `The time ${new Date(executedAt).toISOString()} is not on ${tradeDate}.`;
  return null;
}

/** The trade in one spelling. `now` is the real time, since a practice does not undo what was traded. */
export function checkedExecution(given: Execution, now: Instant): Execution {
  const trade = {
    ...given,
    symbol: given.symbol?.trim() ? normalizeSymbol(given.symbol) : null,
    isin: given.isin?.trim() ? checkedIsin(given.isin) : null,
  };
  const flaw = flawOf(trade, now);
  if (flaw) throw new InvalidInputError(flaw);
  return {
    ...trade,
    quantity: new Exact(trade.quantity).toFixed(),
    price: checkedMoney('price', trade.price),
    fee: trade.fee && !new Exact(trade.fee.amount).isZero() ? checkedMoney('fee', trade.fee) : null,
  };
}

export function checkedAccount(given: string): string {
  const account = oneLine(given);
  if (account === '' || account.length > MAX_ACCOUNT_CHARACTERS)
    throw new InvalidInputError(
      `An account's name must have 1 to ${MAX_ACCOUNT_CHARACTERS} characters.`,
    );
  return account;
}

export function checkedNote(given: string | null): string | null {
  if (given !== null && given.length > MAX_NOTE_CHARACTERS)
    throw new InvalidInputError(
      `A note can have at most ${writeExact(MAX_NOTE_CHARACTERS)} characters.`,
    );
  return storedText(given ?? '', MAX_NOTE_CHARACTERS) || null;
}

export function checkedTimeZone(given: string): string {
  if (IANAZone.isValidZone(given)) return given;
  throw new InvalidInputError(
    `${JSON.stringify(given.slice(0, 60))} is not a time zone. Give one such as America/New_York or Europe/Berlin.`,
  );
}
