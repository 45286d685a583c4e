import { Exact } from '../money/exact.ts';
import type { Security, StatedSplit, StoredTrade, Trade } from '../trades/trade.ts';
import type { Work } from '../work/work.ts';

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
  Side: ({ side, short, openedQuantity }) => {
    if (side === 'BUY') return short ? 'COVER' : side;
    return openedQuantity === '0' ? side : 'SHORT';
  },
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

/** As brokers write it: `3 for 1`, `1 for 3`, `400 for 1000`. */
function ratioText(ratio: string): string {
  if (Number(ratio) >= 1) return `${ratio} for 1`;
  const before = Exact.div(1, ratio).toDecimalPlaces(9);
  return before.isInteger()
    ? `1 for ${before.toFixed()}`
    : `${Exact.mul(ratio, 1000).toFixed()} for 1000`;
}

function splitLine({ date, account, symbol, isin, ratio, addedShares }: StatedSplit): string {
  const cells: Record<string, string | null> = {
    Date: date,
    Account: account,
    Symbol: symbol,
    ISIN: isin,
    Side: 'SPLIT',
    Quantity: addedShares,
    Note: ratio && ratioText(ratio),
  };
  return Object.keys(COLUMNS)
    .map((name) => cellOf(cells[name]))
    .join(',');
}

const keysOf = ({ account, symbol, isin }: Security & { account: string | null }) =>
  [symbol, isin].flatMap((name) => (name === null ? [] : `${account}\n${name}`));

/** Takes oldest first. The splits that brokers stated for those trades follow them, since no market may know of them. */
export function* tradesCsv(trades: readonly Trade[], splits: readonly StatedSplit[]): Work<string> {
  const columns = Object.values(COLUMNS);
  const lines = [Object.keys(COLUMNS).join(',')];
  const traded = new Set<string>();
  for (const trade of trades) {
    if (splits.length > 0) for (const key of keysOf(trade)) traded.add(key);
    lines.push(columns.map((read) => cellOf(read(trade))).join(','));
    yield;
  }
  const own = splits.filter((split) => keysOf(split).some((key) => traded.has(key)));
  for (const line of new Set(own.map(splitLine))) lines.push(line);
  return `${BYTE_ORDER_MARK}${lines.join('\r\n')}\r\n`;
}
