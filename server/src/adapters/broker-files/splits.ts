import { addTo, groupsOf, type Groups } from '../../domain/lists/groups.ts';
import { Exact, sumOf } from '../../domain/money/exact.ts';
import type { StatedSplit } from '../../domain/trades/trade.ts';
import type { Row } from './row.ts';
import { securityIn } from './securities.ts';
import { eachInSlices } from './slices.ts';

const RATIO = /(?<![\d:.])([1-9]\d{0,3}(?:\.\d+)?)(?: ?: ?|[- ]for[- ])([1-9]\d{0,3})(?![\d:])/i;
const RATIO_DIGITS = 20;

export interface SplitRow extends Omit<StatedSplit, 'addedShares'> {
  /** Negative for shares that are taken away. */
  shares: number;
  /** The name's first word, which outlasts a change of symbol or ISIN. */
  issuer: string;
}

const ratioOf = (after: string | number, before: string | number) =>
  Exact.div(after, before).toSignificantDigits(RATIO_DIGITS).toFixed();

/** Null where the row gives neither a ratio nor shares. */
export function splitRowOf(row: Row, account: string): SplitRow | null {
  const words = (['SIDE', 'NOTE', 'NAME', 'QUANTITY'] as const).map((field) => row.text(field));
  const [, after, before] = RATIO.exec(words.join(' | ')) ?? [];
  const ratio = after && before ? ratioOf(after, before) : null;
  const shares = ratio ? 0 : (row.number('QUANTITY') ?? 0);
  if (!ratio && shares === 0) return null;
  return {
    ...securityIn(row.text('SYMBOL'), row.text('ISIN')),
    account,
    date: row.moment().day,
    ratio,
    shares,
    issuer: row.text('NAME').toUpperCase().split(/\W/, 1)[0] ?? '',
  };
}

function splitOf(rows: readonly SplitRow[]): StatedSplit[] {
  const added = rows.filter(({ shares }) => shares >= 0);
  const taken = rows.filter(({ shares }) => shares < 0);
  const symbol = [...added, ...taken].find((row) => row.symbol)?.symbol ?? null;
  const isin = [...taken, ...added].find((row) => row.isin)?.isin ?? null;
  const [first] = rows;
  if (!first || (symbol === null && isin === null)) return [];
  const [after, before] = [added, taken].map((some) => sumOf(some.map(({ shares }) => shares)));
  const paired =
    after?.gt(0) && before?.lt(0) ? ratioOf(after.toFixed(), before.neg().toFixed()) : null;
  const ratio = rows.find((row) => row.ratio)?.ratio ?? paired;
  const addedShares = ratio ? null : sumOf(rows.map(({ shares }) => shares)).toFixed();
  return [{ symbol, isin, account: first.account, date: first.date, ratio, addedShares }];
}

/** Oldest first. The rows of one security on one day are one split. */
export async function splitsOf(rows: readonly SplitRow[]): Promise<StatedSplit[]> {
  const bySecurity: Groups<SplitRow> = new Map();
  await eachInSlices(rows, (row) =>
    addTo(
      bySecurity,
      JSON.stringify([row.account, row.date, row.symbol ?? row.isin ?? row.issuer]),
      row,
    ),
  );
  // The old shares may go under a CUSIP or a former ISIN, and are then known by their issuer.
  const byIssuer = groupsOf(bySecurity.values(), ([{ account, date, issuer }]) =>
    JSON.stringify([account, date, issuer]),
  );
  const splits: StatedSplit[] = [];
  await eachInSlices(byIssuer.values(), (groups) => {
    const all = groups.flat();
    const isPair =
      groups.length === 2 &&
      groups.some((group) => group.every(({ shares }) => shares < 0)) &&
      groups.some((group) => group.every(({ shares }) => shares > 0)) &&
      new Set(all.flatMap(({ symbol }) => symbol ?? [])).size <= 1;
    for (const group of isPair ? [all] : groups) splits.push(...splitOf(group));
  });
  return splits.toSorted((one, other) => one.date.localeCompare(other.date));
}
