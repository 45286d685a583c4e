import type { BrokerFormat } from '../format.ts';

export const CANDOR: BrokerFormat = {
  broker: 'Candor',
  report: 'Its own export',
  note: 'Results and tags are worked out afresh',
  signature: 'date account symbol side quantity price feecurrency result tag'.split(' '),
  columns: {
    DATE: 'date',
    TIME: 'time',
    ACCOUNT: 'account',
    SYMBOL: 'symbol',
    ISIN: 'isin',
    NAME: 'name',
    SIDE: 'side',
    QUANTITY: 'quantity',
    PRICE: 'price',
    CURRENCY: 'currency',
    FEE_CURRENCY: 'feecurrency',
    NOTE: 'note',
  },
  fees: /^fee$/,
  costSign: 1,
  decimalMark: '.',
  order: 'OLDEST_FIRST',
  marksShorts: true,
  verbatim: true,
};
