import { AMERICAN, type BrokerFormat } from '../format.ts';

export const SCHWAB: BrokerFormat = {
  ...AMERICAN,
  broker: 'Charles Schwab',
  report: 'Transactions',
  note: 'No times. An "as of" date is the trade\'s date',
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
