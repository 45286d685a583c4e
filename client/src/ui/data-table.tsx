import {
  flexRender,
  tableFeatures,
  useTable,
  type ColumnDef,
  type RowData,
} from '@tanstack/react-table';
import classes from './ui.module.css';

interface ColumnMeta {
  numeric?: boolean;
  width?: string;
  /** On a phone it takes a whole line, with no label. */
  wide?: boolean;
}

const columnMeta: ColumnMeta = {};
const features = tableFeatures({ columnMeta });

export type Column<Row extends RowData> = ColumnDef<typeof features, Row> & { header: string };

interface Props<Row extends RowData> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  rowId?: (row: Row) => string;
}

export function DataTable<Row extends RowData>({ label, columns, rows, rowId }: Props<Row>) {
  const table = useTable({ features, columns, data: rows, getRowId: rowId });
  return (
    <table className={classes.table} aria-label={label}>
      <thead>
        <tr>
          {table.getLeafHeaders().map((header) => (
            <th
              key={header.id}
              scope="col"
              style={{ width: header.column.columnDef.meta?.width }}
              data-numeric={header.column.columnDef.meta?.numeric}
            >
              {flexRender(header.column.columnDef.header, header.getContext())}
            </th>
          ))}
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
