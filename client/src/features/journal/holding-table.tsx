import type { HoldingRowFragment } from '../../api/generated.ts';
import { formatDay } from '../../finance/dates.ts';
import { Money, Shares } from '../../finance/numbers.tsx';
import { securityOf } from '../../finance/trade-words.ts';
import { WatchMarks } from '../../finance/watch-marks.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Aside, TradeLink } from './cells.tsx';
import classes from './journal.module.css';

export const APART =
  'What your imported and typed trades leave open. It is no part of the paper account: no order can sell it, and the risk gate does not count it.';

const NO_PRICE = 'It has no price';

const COLUMNS: Column<HoldingRowFragment>[] = [
  {
    header: 'Holding',
    meta: { wide: true },
    cell: ({ row: { original: holding } }) => {
      const name = (
        <>
          {holding.quantity.startsWith('-') && 'Short '}
          <b>{securityOf(holding)}</b>
        </>
      );
      const since = `since ${formatDay(holding.openedOn)}`;
      return (
        <>
          {holding.roundTrip ? (
            <TradeLink id={holding.roundTrip.opening.id}>{name}</TradeLink>
          ) : (
            name
          )}
          <Aside>{[holding.account, since, holding.name].filter(Boolean).join(' · ')}</Aside>
          <WatchMarks alerts={holding.alerts} />
        </>
      );
    },
  },
  {
    header: 'Shares',
    meta: { numeric: true },
    cell: ({ row }) => <Shares value={row.original.quantity} />,
  },
  {
    header: 'Cost',
    meta: { numeric: true },
    cell: ({ row }) => <Money value={row.original.cost} />,
  },
  {
    header: 'Last price',
    meta: { numeric: true },
    cell: ({ row: { original: holding } }) => (
      <>
        <Money value={holding.price} unknown={NO_PRICE} />
        {holding.priceDate && <Aside>{formatDay(holding.priceDate)}</Aside>}
      </>
    ),
  },
  {
    header: 'Value',
    meta: { numeric: true },
    cell: ({ row }) => <Money value={row.original.value} unknown={NO_PRICE} />,
  },
  {
    header: 'Open result',
    meta: { numeric: true },
    cell: ({ row }) => <Money value={row.original.pnl} signed unknown={NO_PRICE} />,
  },
];

export function HoldingTable({ holdings }: { holdings: HoldingRowFragment[] }) {
  return (
    <div className={classes.rows}>
      <DataTable label="Holdings" columns={COLUMNS} rows={holdings} />
    </div>
  );
}
