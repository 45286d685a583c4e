import type { BrokerFormat } from '../format.ts';

export const TRADING_212: BrokerFormat = {
  broker: 'Trading 212',
  report: 'History',
  note: 'Conversion fees, stamp duty and transaction taxes are fees',
  signature: ['action', 'time', 'noofshares', 'priceshare'],
  columns: {
    DATE: 'time',
    SYMBOL: 'ticker',
    ISIN: 'isin',
    NAME: 'name',
    SIDE: 'action',
    QUANTITY: 'noofshares',
    PRICE: 'priceshare',
    AMOUNT: 'total grosstotal',
    CURRENCY: 'currencypriceshare',
    AMOUNT_CURRENCY: 'currencytotal currencygrosstotal',
    RATE: 'exchangerate',
    NOTE: 'notes',
  },
  fees: /^(?:currencyconversionfee$|(?!currency|withholding|deposit).*(?:fee|tax|duty|levy)$)/,
  rateIn: 'QUOTED_UNITS',
  timeZone: 'UTC',
  dateOrder: 'DAY_FIRST',
  decimalMark: '.',
  order: 'OLDEST_FIRST',
  marksShorts: true,
  restate(row) {
    const closed = /split close/i.test(row.text('SIDE')) && row.number('QUANTITY');
    return closed ? { QUANTITY: -Math.abs(closed) } : {};
  },
};
