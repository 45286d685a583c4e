import { AMERICAN, type Format, type BrokerFormat } from '../format.ts';
import type { Row } from '../row.ts';

/** The two sections share no id, so a fee finds its trade by time and symbol. */
function executionKey(row: Row, symbol: string): string {
  const { day, time } = row.moment();
  return `${day} ${time?.clockMs} ${symbol.toUpperCase()}`;
}

const CASH_BALANCE: Format = {
  ...AMERICAN,
  broker: 'thinkorswim',
  signature: ['date', 'time', 'description', 'miscfees'],
  columns: { DATE: 'date', TIME: 'time', DETAILS: 'description' },
  fees: /^(?:misc|commissions(?:and)?)fees$/,
  costSign: -1,
  section: 'TITLED',
  restate(row) {
    const [, symbol] = /\b(?:BOT|SOLD) \S+ (\S+) @/i.exec(row.text('DETAILS')) ?? [];
    return { ORDER_ID: symbol && executionKey(row, symbol) };
  },
};

export const THINKORSWIM: BrokerFormat = {
  ...AMERICAN,
  broker: 'thinkorswim',
  report: 'Account statement',
  note: 'Trades come from Account Trade History, and fees from Cash Balance. Choose the zone if the platform is set to another',
  signature: ['exectime', 'side', 'qty', 'symbol', 'poseffect spread'],
  columns: {
    DATE: 'exectime',
    SYMBOL: 'symbol',
    SIDE: 'side',
    QUANTITY: 'qty',
    PRICE: 'price',
    EFFECT: 'poseffect',
    ASSET: 'type',
  },
  section: 'TITLED',
  feeSection: CASH_BALANCE,
  restate: (row) => ({ ORDER_ID: row.day() ? executionKey(row, row.text('SYMBOL')) : '' }),
};
