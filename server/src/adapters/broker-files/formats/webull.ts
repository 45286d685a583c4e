import { AMERICAN, type BrokerFormat } from '../format.ts';

/** Lists orders, of which a cancelled one may be partly filled. */
export const WEBULL: BrokerFormat = {
  ...AMERICAN,
  broker: 'Webull',
  report: 'Orders',
  note: 'The filled part of a cancelled order is a trade',
  signature: ['symbol', 'side', 'filled', 'avgprice', 'filledtime'],
  columns: {
    DATE: 'filledtime',
    SYMBOL: 'symbol',
    NAME: 'name',
    SIDE: 'side',
    QUANTITY: 'filled',
    PRICE: 'avgprice',
    CURRENCY: 'currency',
    STATUS: 'status',
  },
  fees: /^(?:commission|fee)s?$/,
  marksShorts: true,
};
