import type { BrokerFormat } from '../format.ts';

const SIDES = new Map([
  ['open position', 'buy'],
  ['position closed', 'sell'],
]);

/** Amounts are in dollars, whatever the security trades in. A short is a CFD. */
export const ETORO: BrokerFormat = {
  broker: 'eToro',
  report: 'Account Activity',
  note: 'The price is the amount in USD divided by the units',
  signature: ['date', 'type', 'details', 'amount', 'units unitscontracts', 'positionid'],
  columns: {
    DATE: 'date',
    SYMBOL: 'details',
    SIDE: 'type',
    QUANTITY: 'units unitscontracts',
    AMOUNT: 'amount',
    ASSET: 'assettype',
    ORDER_ID: 'positionid',
  },
  feeRows: /^(?:sdrt|commission)$/i,
  timeZone: 'UTC',
  currency: 'USD',
  dateOrder: 'DAY_FIRST',
  decimalMark: '.',
  order: 'OLDEST_FIRST',
  marksShorts: true,
  restate(row) {
    const [symbol, ratio = ''] = row.text('SYMBOL').split(/\/[A-Z]{3}\b/i);
    const position = row.text('ORDER_ID');
    return {
      SYMBOL: symbol,
      SIDE: SIDES.get(row.text('SIDE').toLowerCase()) ?? `${row.text('SIDE')}${ratio}`,
      ORDER_ID: position && `${position} ${row.day()}`,
    };
  },
};
