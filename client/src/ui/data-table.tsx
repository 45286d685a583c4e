import {
  flexRender,
  functionalUpdate,
  rowSortingFeature,
  tableFeatures,
  useTable,
  type ColumnDef,
  type ColumnSort,
  type RowData,
} from '@tanstack/react-table';
import { useMemo } from 'react';
import { SortButton } from './sort-button.tsx';
import classes from './ui.module.css';

interface ColumnMeta {
  numeric?: boolean;
  width?: string;
  /** On a phone it takes a whole line, with no label. */
  wide?: boolean;
}

const columnMeta: ColumnMeta = {};
const features = tableFeatures({ columnMeta, rowSortingFeature });

const ARIA_SORTS = { asc: 'ascending', desc: 'descending' } as const;

export type Column<Row extends RowData> = ColumnDef<typeof features, Row> & { header: string };

interface Props<Row extends RowData> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  rowId?: (row: Row) => string;
  /** The server sorts. A column with an `accessorFn` offers to be sorted by its `id`. */
  sort?: { by: ColumnSort; onChange: (by: ColumnSort) => void };
}

export function DataTable<Row extends RowData>({ label, columns, rows, rowId, sort }: Props<Row>) {
  const sorting = useMemo(() => (sort ? [sort.by] : []), [sort]);
  const table = useTable({
    features,
    columns,
    data: rows,
    getRowId: rowId,
    state: { sorting },
    manualSorting: true,
    enableSorting: sort !== undefined,
    enableSortingRemoval: false,
    onSortingChange(update) {
      const [by] = functionalUpdate(update, sorting);
      if (by) sort?.onChange(by);
    },
  });
  return (
    <table className={classes.table} aria-label={label}>
      <thead>
        <tr>
          {table.getLeafHeaders().map((header) => {
            const { id, column } = header;
            const sorted = column.getIsSorted();
            const title = flexRender(column.columnDef.header, header.getContext());
            return (
              <th
                key={id}
                scope="col"
                style={{ width: column.columnDef.meta?.width }}
                data-numeric={column.columnDef.meta?.numeric}
                aria-sort={sorted ? ARIA_SORTS[sorted] : undefined}
              >
                {column.getCanSort() ? (
                  <SortButton sorted={sorted} onClick={() => column.toggleSorting()}>
                    {title}
                  </SortButton>
                ) : (
                  title
                )}
              </th>
            );
          })}
        </tr>
      </thead>
      <tbody>
        {table.getRowModel().rows.map((row) => (
          <tr key={row.id}>
            {row.getAllCells().map((cell) => {
              const { header, meta } = cell.column.columnDef;
              return (
                <td
                  key={cell.id}
                  data-label={header}
                  data-numeric={meta?.numeric}
                  data-wide={meta?.wide}
                >
                  {flexRender(cell.column.columnDef.cell, cell.getContext())}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
