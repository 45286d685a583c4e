import { useClient } from 'urql';
import { errorText } from '../../api/error-text.ts';
import {
  JournalExportDocument,
  type JournalExportQuery,
  type JournalExportQueryVariables,
} from '../../api/generated.ts';
import { UNCACHED } from '../../api/uncached.ts';
import { DownloadButton } from '../../ui/download-button.tsx';
import { download } from '../../ui/download.ts';
import { useJournalView } from './use-journal-view.ts';

/** Every trade that the filters match, in a file that the import reads back. */
export function TradesExport() {
  const client = useClient();
  const { inUrl, filter } = useJournalView();

  async function save() {
    const { data, error } = await client.query<JournalExportQuery, JournalExportQueryVariables>(
      JournalExportDocument,
      { symbol: inUrl.symbol, filter },
      UNCACHED,
    );
    if (!data) throw new Error(errorText(error));
    download('candor-trades.csv', 'text/csv', data.tradesExport);
    return null;
  }

  return <DownloadButton label="CSV" name="trades" save={save} />;
}
