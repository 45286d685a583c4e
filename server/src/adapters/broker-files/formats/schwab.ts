import { AMERICAN, type Format } from '../format.ts';

export const SCHWAB: Format = {
  ...AMERICAN,
  broker: 'Charles Schwab',
  signature: ['date', 'action', 'symbol', 'feescomm feesandcomm'],
  columns: {
    DATE: 'date',
    SYMBOL: 'symbol',
    NAME: 'description',
    SIDE: 'action',
    QUANTITY: 'quantity',
    PRICE: 'price',
    AMOUNT: 'amount',
  },
  fees: /^fees(?:and)?comm$/,
  marksShorts: true,
};
