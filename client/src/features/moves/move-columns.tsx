import type { MoverFragment } from '../../api/generated.ts';
import { Change, Quantity } from '../../finance/numbers.tsx';
import type { Column } from '../../ui/data-table.tsx';

/** How far it moved, and on how many times its usual volume. */
export const sizeColumns = <Move extends MoverFragment>(): Column<Move>[] => [
  {
    header: 'Change',
    meta: { numeric: true },
    cell: ({ row }) => (
      <b>
        <Change value={row.original.statistics.change} />
      </b>
    ),
  },
  {
    header: 'Volume',
    meta: { numeric: true },
    cell: ({ row }) => (
      <Quantity
        value={row.original.statistics.volumeRatio}
        decimals={1}
        suffix="× usual"
        unknown="Too little volume history"
      />
    ),
  },
];
