import { DownloadButton } from './download-button.tsx';
import { download } from './download.ts';

export type CsvRow = Record<string, string | number | null>;

/** A hundred requests at the API's largest page: seconds of waiting, and a few megabytes. */
export const MAX_CSV_ROWS = 10_000;

interface Props {
  /** The file's name, without its ending. */
  name: string;
  /** Raw values, under the same keys in every row. Asked for at the click. */
  rows: () => Promise<CsvRow[]>;
}

export function CsvButton({ name, rows }: Props) {
  async function save() {
    const [{ csvOf }, all] = await Promise.all([import('./csv.ts'), rows()]);
    if (all.length === 0) return 'There are no rows to save.';
    download(`candor-${name}.csv`, 'text/csv', csvOf(all.slice(0, MAX_CSV_ROWS)));
    return all.length > MAX_CSV_ROWS
      ? `Saved only the first ${MAX_CSV_ROWS.toLocaleString('en-US')} rows. Filter to get the rest.`
      : null;
  }
  return <DownloadButton label="CSV" name={name} save={save} />;
}
