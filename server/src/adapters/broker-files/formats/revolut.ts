import type { BrokerFormat } from '../format.ts';

export const REVOLUT: BrokerFormat = {
  broker: 'Revolut',
  report: 'Account statement',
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
