import { InvalidInputError } from '../../domain/failures/refusals.ts';
import type { ReadingChoices, SkippedRow } from '../../domain/imports/reading.ts';
import { accountOf } from './accounts.ts';
import { REASONS } from './activities.ts';
import { askAboutColumns } from './column-questions.ts';
import { conventionsOf } from './conventions.ts';
import { OrderFees } from './fees.ts';
import { fillOf, type Fill } from './fills.ts';
import type { Format } from './format.ts';
import { Direction } from './order.ts';
import { ifClear } from './prices.ts';
import { isNoise } from './row-shape.ts';
import { Row } from './row.ts';
import { eachInSlices } from './slices.ts';
import { splitRowOf, type SplitRow } from './splits.ts';
import { knownTable, type Table } from './table.ts';

export interface TableRows {
  /** In the order of the file. */
  fills: Fill[];
  order: Format['order'];
  orders: OrderFees;
  splitRows: SplitRow[];
  skipped: SkippedRow[];
}

async function readFeeSection(
  { sheet, format }: Table,
  choices: ReadingChoices,
  orders: OrderFees,
) {
  const section = format.feeSection && (await knownTable(sheet, [format.feeSection], null));
  if (!section) return;
  const file = await conventionsOf(section, choices);
  await eachInSlices(section.rows, (source) => {
    const row = new Row(source, file);
    ifClear(() => {
      const id = section.format.restate?.(row).ORDER_ID;
      if (id) orders.of(String(id)).fees.push(...row.fees());
    });
  });
}

/** Sorts each row into a trade, a part of one, or a reason. What the file leaves open is thrown. */
export async function readRows(
  table: Table,
  choices: ReadingChoices,
  onProgress: (fraction: number) => void,
): Promise<TableRows> {
  const { format } = table;
  const file = await conventionsOf(table, choices);
  if (format.broker === null) askAboutColumns(table, file, choices.columns !== null);
  const fills: Fill[] = [];
  const splitRows: SplitRow[] = [];
  const skipped: SkippedRow[] = [];
  const feeRows: { skip: SkippedRow; id: string }[] = [];
  const orders = new OrderFees();
  const direction = new Direction();

  /** A fee or a rate of the order that the row names. */
  function noteOrder(row: Row): boolean {
    const id = row.text('ORDER_ID');
    if (!id || !format.feeRows || row.restated.QUANTITY !== undefined) return false;
    const rate = row.number('RATE');
    if (rate) orders.of(id).rate = { value: rate, from: null };
    const fee = format.feeRows.test(row.text('SIDE')) && row.figure('AMOUNT');
    if (!fee) return false;
    orders.of(id).fees.push({ ...fee, amount: -fee.amount });
    const skip = { line: row.source.line, reason: REASONS.fee };
    skipped.push(skip);
    feeRows.push({ skip, id });
    return true;
  }

  function read(row: Row): Fill | string | null {
    if (isNoise(row)) return null;
    row.restated = format.restate?.(row) ?? {};
    if (noteOrder(row)) return null;
    const fill = fillOf(row, format, choices);
    if (fill !== REASONS.split) return fill;
    const split = splitRowOf(row, accountOf(row, format, choices.account));
    if (!split) return 'A stock split that gives neither its ratio nor its shares.';
    splitRows.push(split);
    return fill;
  }

  await eachInSlices(
    table.rows,
    (source) => {
      const row = new Row(source, file);
      let found;
      try {
        found = read(row);
      } catch (error) {
        if (!(error instanceof InvalidInputError)) throw error;
        found = error.message;
      }
      if (found === null) return;
      if (typeof found === 'string') {
        skipped.push({ line: source.line, reason: found });
        direction.see(row.day(), null);
        return;
      }
      fills.push(found);
      direction.see(found.day, found.time?.clockMs ?? null);
      if (found.orderId) orders.of(found.orderId).shares += found.quantity;
    },
    (visited) => onProgress(visited / table.rows.length),
  );
  await readFeeSection(table, choices, orders);
  for (const { skip, id } of feeRows)
    if (orders.of(id).shares > 0) skip.reason = 'A fee, which is counted with its trade.';
  return { fills, order: direction.order(format), orders, splitRows, skipped };
}
