import { oneLine } from '../../domain/text/outside-text.ts';
import { MAX_ACCOUNT_CHARACTERS } from '../../domain/trades/checked-trade.ts';
import type { Format } from './format.ts';
import type { Row } from './row.ts';

/** The accounts of one file stay apart, even under a chosen name. */
export function accountOf(row: Row, format: Format, chosen: string | null): string {
  // A spreadsheet may have given the number decimals or groups.
  const number = row.text('ACCOUNT_NUMBER').replace(/[.,]00?$|\W/g, '');
  const own = `${row.text('ACCOUNT')} ${number.slice(-4)}`;
  const lead = chosen ?? (format.verbatim ? null : format.broker) ?? '';
  if (own === ' ' || (chosen !== null && !row.file.severalAccounts)) return lead || 'Imported';
  // The end of a long name is what tells it from the others.
  const tail = oneLine(own).slice(-MAX_ACCOUNT_CHARACTERS);
  const room = Math.max(0, MAX_ACCOUNT_CHARACTERS - tail.length - 1);
  return oneLine(`${lead.slice(0, room)} ${tail}`) || 'Imported';
}
