import type { Format, BrokerFormat } from '../format.ts';
import { isNear } from '../figures.ts';

const IBKR = {
  broker: 'Interactive Brokers',
  timeZone: 'America/New_York',
  decimalMark: '.',
  costSign: -1,
} satisfies Partial<Format>;

/** The trader picks a Flex query's columns and the spelling of its dates. */
export const IBKR_FLEX: BrokerFormat = {
  ...IBKR,
  report: 'Flex query',
  signature: ['currencyprimary ibcommission', 'quantity', 'tradeprice price', 'tradedate datetime'],
  columns: {
    DATE: 'tradedate datetime',
    TIME: 'tradetime datetime',
    ACCOUNT: 'clientaccountid accountid',
    SYMBOL: 'symbol',
    ISIN: 'isin',
    NAME: 'description',
    SIDE: 'buysell',
    QUANTITY: 'quantity',
    PRICE: 'tradeprice price',
    AMOUNT: 'trademoney proceeds',
    CURRENCY: 'currencyprimary currency',
    FEE_CURRENCY: 'ibcommissioncurrency commissioncurrency',
    ASSET: 'assetclass',
    EFFECT: 'opencloseindicator',
    LEVEL: 'levelofdetail',
  },
  fees: /^(?:(?:ib)?commission|taxes)$/,
  levels: ['execution', 'order'],
  order: 'OLDEST_FIRST',
  restate(row) {
    const asset = row.text('ASSET');
    const unnamed = !asset && !row.text('SYMBOL') && !row.text('ISIN');
    return { ASSET: /^cash$/i.test(asset) || unnamed ? 'forex' : asset };
  },
};

export const IBKR_ACTIVITY: BrokerFormat = {
  ...IBKR,
  report: 'Activity statement',
  signature: ['datadiscriminator', 'symbol', 'datetime', 'tprice'],
  columns: {
    DATE: 'datetime',
    ACCOUNT: 'account',
    SYMBOL: 'symbol',
    QUANTITY: 'quantity',
    PRICE: 'tprice',
    AMOUNT: 'proceeds',
    CURRENCY: 'currency',
    ASSET: 'assetcategory',
    EFFECT: 'code',
    LEVEL: 'datadiscriminator',
  },
  fees: /^comm(?:fee|tax)?$/,
  section: 'MARKED',
  levels: ['order', 'trade'],
  order: 'OLDEST_FIRST',
  restate: (row) => ({
    ACCOUNT: row.text('ACCOUNT') || row.above('account'),
    STATUS: /\bCa\b/.test(row.text('EFFECT')) ? 'cancelled' : '',
  }),
};

/** Amounts and commissions are in the base currency, and a price in that of its security. */
export const IBKR_HISTORY: BrokerFormat = {
  ...IBKR,
  report: 'Transaction history',
  note: "Where it does not name a foreign price's currency, the price is in the base currency",
  signature: ['header', 'date', 'transactiontype', 'symbol', 'grossamount'],
  columns: {
    DATE: 'date',
    ACCOUNT: 'account',
    SYMBOL: 'symbol',
    NAME: 'description',
    SIDE: 'transactiontype',
    QUANTITY: 'quantity',
    PRICE: 'price',
    AMOUNT: 'grossamount',
    CURRENCY: 'pricecurrency',
    RATE: 'exchangerate',
  },
  fees: /^(?:commission|transactionfees)$/,
  section: 'MARKED',
  order: 'NEWEST_FIRST',
  restate(row) {
    const base = row.above('basecurrency');
    const inBase = { AMOUNT_CURRENCY: base, FEE_CURRENCY: base };
    if (row.text('CURRENCY')) return inBase;
    const gross = (row.number('QUANTITY') ?? 0) * (row.number('PRICE') ?? 0);
    const foreign = !isNear(Math.abs(gross), Math.abs(row.number('AMOUNT') ?? gross));
    // A price in a currency that the file does not name gives way to the amount.
    return { ...inBase, CURRENCY: base, PRICE: foreign ? '' : undefined };
  },
};
