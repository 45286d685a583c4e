import type { Format } from '../format.ts';

export const REVOLUT: Format = {
  broker: 'Revolut',
  signature: ['date', 'ticker', 'type', 'pricepershare', 'totalamount', 'fxrate'],
  columns: {
    DATE: 'date',
    SYMBOL: 'ticker',
    SIDE: 'type',
    QUANTITY: 'quantity',
    PRICE: 'pricepershare',
    AMOUNT: 'totalamount',
    CURRENCY: 'currency',
  },
  fees: /^(?:commission|fee)s?$/,
  timeZone: 'UTC',
  dateOrder: 'DAY_FIRST',
  decimalMark: '.',
  order: 'OLDEST_FIRST',
  marksShorts: true,
};
