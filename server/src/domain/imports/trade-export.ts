import type { Work } from '../time/work.ts';
import type { StoredTrade, Trade } from '../trades/trade.ts';

/** What a spreadsheet would run, also behind spaces. A plain negative decimal is only a number. */
const FORMULA = /^(?!-\d+(\.\d+)?$)(\s*[=+\-@]|[\t\r\n])/;
/** Excel reads a file as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Each paper account gets a name of its own, so that their trades stay apart when they are imported. */
export function paperAccountName(accountId: string): string {
  return `Paper ${accountId.slice(-6)}`;
}

const accountOf = ({ account, paper }: StoredTrade) =>
  paper ? paperAccountName(paper.accountId) : account;

const COLUMNS: Record<string, (trade: Trade) => string | null | undefined> = {
  Date: ({ tradeDate }) => tradeDate,
  Time: ({ executedAt }) => (executedAt === null ? null : new Date(executedAt).toISOString()),
  Account: accountOf,
  Symbol: ({ symbol }) => symbol,
  ISIN: ({ isin }) => isin,
  Name: ({ name }) => name,
  Side: ({ side, openedQuantity }) => (side === 'SELL' && openedQuantity !== '0' ? 'SHORT' : side),
  Quantity: ({ quantity }) => quantity,
  Price: ({ price }) => price.amount,
  Currency: ({ price }) => price.currency,
  Fee: ({ fee }) => fee?.amount,
  'Fee currency': ({ fee }) => fee?.currency,
  Result: ({ pnl }) => pnl?.amount,
  Tag: ({ emotionalTag }) => emotionalTag,
  Note: ({ note }) => note,
};

function cellOf(value: string | null | undefined): string {
  if (!value) return '';
  const text = FORMULA.test(value) ? `'${value}` : value;
  // Some spreadsheets split at a semicolon or a tab, which would start a new cell mid-text.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Takes oldest first. */
export function* tradesCsv(trades: readonly Trade[]): Work<string> {
  const columns = Object.values(COLUMNS);
  const lines = [Object.keys(COLUMNS).join(',')];
  for (const trade of trades) {
    lines.push(columns.map((read) => cellOf(read(trade))).join(','));
    yield;
  }
  return `${BYTE_ORDER_MARK}${lines.join('\r\n')}\r\n`;
}
