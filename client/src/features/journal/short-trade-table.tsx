import { useMemo } from 'react';
import type { TradeTermsFragment } from '../../api/generated.ts';
import { DataTable } from '../../ui/data-table.tsx';
import classes from './journal.module.css';
import { tradeColumns } from './trade-columns.tsx';

const LEFT_OUT = new Set(['Account', 'Fee']);

interface Props {
  label: string;
  trades: TradeTermsFragment[];
  timeZone: string;
}

/** A few trades, in less room than the journal takes. */
export function ShortTradeTable({ label, trades, timeZone }: Props) {
  const columns = useMemo(
    () => tradeColumns(timeZone).filter(({ header }) => !LEFT_OUT.has(header)),
    [timeZone],
  );
  return (
    <div className={classes.rows} data-short>
      <DataTable label={label} columns={columns} rows={trades} rowId={({ id }) => id} />
    </div>
  );
}
