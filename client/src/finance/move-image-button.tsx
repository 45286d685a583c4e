import { useClient } from 'urql';
import { errorText } from '../api/error-text.ts';
import {
  PricesDocument,
  type MoveHeadingFragment,
  type PricesQuery,
  type PricesQueryVariables,
} from '../api/generated.ts';
import { UNCACHED } from '../api/uncached.ts';
import { DownloadButton } from '../ui/download-button.tsx';
import { downloadBlob } from '../ui/download.ts';
import { addDays, formatDay } from './dates.ts';

/** About forty sessions, whose candles can still be told apart in a feed on a phone. */
const DAYS_BEFORE = 60;

export function MoveImageButton({ move }: { move: MoveHeadingFragment }) {
  const client = useClient();
  const { symbol } = move.instrument;
  const { date } = move.statistics;

  async function save() {
    const [{ data, error }, { moveImage }] = await Promise.all([
      client.query<PricesQuery, PricesQueryVariables>(
        PricesDocument,
        { symbol, from: addDays(date, -DAYS_BEFORE), to: date, basis: date },
        UNCACHED,
      ),
      import('./move-image.ts'),
    ]);
    if (error) throw new Error(errorText(error));
    const prices = data?.instrument?.prices;
    if (!prices?.bars.length) throw new Error('No source has these prices any more.');
    downloadBlob(`${symbol}-${date}.png`, await moveImage(move, prices));
    return prices.bars.at(-1)?.date === date ? null : 'Saved, but that day has no candle yet.';
  }

  return (
    <DownloadButton label="Chart image" name={`${symbol} on ${formatDay(date)}`} save={save} />
  );
}
