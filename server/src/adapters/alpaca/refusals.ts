import { Decimal } from 'decimal.js';
import type { Instrument } from '../../domain/market/instrument.ts';
import { suffixOf } from '../../domain/market/symbols.ts';
import type { OrderTerms } from '../../domain/orders/order.ts';

const QUANTITY_DECIMALS = 9;

const decimalsOf = (figure: string | null) => new Decimal(figure ?? 0).decimalPlaces();

function listingRefusal({ symbol, type, currency }: Instrument): string | null {
  if (type === 'CRYPTO') {
    if (symbol.endsWith('-USD')) return null;
    return `At Alpaca, Candor trades coins only against USD. Use ${symbol.replace(/-\w+$/, '')}-USD.`;
  }
  if (type !== 'EQUITY' && type !== 'FUND') {
    return `Alpaca does not trade ${symbol}. Choose a US stock, a US fund or a coin.`;
  }
  if (suffixOf(symbol) === null && currency === 'USD') return null;
  return `Alpaca trades only US listings in USD, and ${symbol} is not one. Use its US listing, if it has one.`;
}

function sizeRefusal({ type, quantity, notional }: OrderTerms): string | null {
  if (decimalsOf(quantity) > QUANTITY_DECIMALS) {
    return `Alpaca takes a quantity to ${QUANTITY_DECIMALS} decimals at most. Round it.`;
  }
  if (notional === null) return null;
  if (type !== 'MARKET') {
    return 'Alpaca takes an amount only for a market order. Give a quantity instead.';
  }
  if (decimalsOf(notional) > 2) return 'Alpaca takes an amount to the cent. Round it.';
  if (new Decimal(notional).gte(1)) return null;
  return 'Alpaca takes no amount under 1 USD. Raise it, or give a quantity instead.';
}

function coinRefusal({ type, timeInForce }: OrderTerms): string | null {
  if (type === 'STOP') return 'Alpaca takes no stop order for a coin. Use a limit or market order.';
  if (type === 'MARKET' || timeInForce === 'UNTIL_CANCELLED') return null;
  return 'Alpaca has no day order for a coin. Make it last until cancelled.';
}

function shareRefusal(terms: OrderTerms): string | null {
  const fractional = terms.notional !== null || decimalsOf(terms.quantity) > 0;
  if (fractional && terms.timeInForce !== 'DAY') {
    return 'Alpaca keeps an order for an amount or a fraction of a share for one day only. Make it a day order, or use whole shares.';
  }
  const price = terms.limitPrice ?? terms.stopPrice;
  if (price === null) return null;
  const [decimals, range] = new Decimal(price).lt(1) ? [4, 'under 1 USD'] : [2, 'of 1 USD or more'];
  if (decimalsOf(price) <= decimals) return null;
  return `Alpaca takes a price ${range} to ${decimals} decimals at most. Round ${price}.`;
}

export function refusalOf(terms: OrderTerms, instrument: Instrument): string | null {
  const classRefusal = instrument.type === 'CRYPTO' ? coinRefusal : shareRefusal;
  return listingRefusal(instrument) ?? sizeRefusal(terms) ?? classRefusal(terms);
}
