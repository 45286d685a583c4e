import { InvalidInputError } from '../../domain/failures/refusals.ts';
import type { FileReading, ReadingChoices } from '../../domain/imports/reading.ts';
import { listed } from '../../domain/text/formats.ts';
import { storedText } from '../../domain/text/outside-text.ts';
import { checkedAccount, checkedTimeZone } from '../../domain/trades/checked-trade.ts';
import type { ReadTradeFile } from '../../ports/trade-files.ts';
import { shown } from '../tables/file-errors.ts';
import { currencyIn } from './figures.ts';
import { fileTrades } from './file-trades.ts';
import { FORMATS } from './formats/format-table.ts';
import { columnsOf, lackingIn } from './layout.ts';
import { openSheets } from './open-sheets.ts';
import { OpenQuestion } from './question.ts';
import { readRows } from './read-rows.ts';
import type { Cell, Sheet } from './sheet.ts';
import { splitsOf } from './splits.ts';
import { anyTable, knownTable, type Table } from './table.ts';

const SAMPLE_ROWS = 5;
const MAX_SAMPLE_CHARACTERS = 200;

const sampled = (cell: Cell = '') => storedText(String(cell).slice(0, 1000), MAX_SAMPLE_CHARACTERS);

function checkedChoices(given: ReadingChoices): ReadingChoices {
  const currency = given.currency === null ? null : currencyIn(given.currency.trim());
  if (given.currency !== null && currency === null)
    throw new InvalidInputError(
      `${shown(given.currency)} is not a currency's code, such as USD or EUR.`,
    );
  return {
    ...given,
    currency,
    timeZone: given.timeZone === null ? null : checkedTimeZone(given.timeZone),
    account: given.account === null ? null : checkedAccount(given.account),
  };
}

/** The tables that may hold the trades: a broker's, else those with the columns, else all. */
async function likelyTables(sheets: Sheet[], { sheet: name, columns }: ReadingChoices) {
  const tableIn = async (sheet: Sheet, chosen: typeof columns) =>
    (await knownTable(sheet, FORMATS, chosen)) ?? anyTable(sheet, chosen);
  const open = sheets.filter(
    (sheet) => sheet.rows.length > 0 && (name === null || (sheet.name ?? name) === name),
  );
  if (open.length === 1) return Promise.all(open.map((sheet) => tableIn(sheet, columns)));
  const tables: Table[] = [];
  for (const sheet of open) tables.push(await tableIn(sheet, null));
  const known = tables.filter(({ format }) => format.broker !== null);
  const complete = tables.filter(({ layout }) => lackingIn(layout).length === 0);
  const likely = [known, complete].find((some) => some.length > 0) ?? tables;
  const [only, other] = likely;
  return only && !other && columns ? [await tableIn(only.sheet, columns)] : likely;
}

export const readTradeFile: ReadTradeFile = async (file, given, limits) => {
  const choices = checkedChoices(given);
  const third = (before: number) => (fraction: number) =>
    limits.onProgress?.((before + fraction) / 3);
  const sheets = await openSheets(file, limits.maxRows, third(0));
  const names = sheets.flatMap(({ name }) => name ?? []);
  const tables = await likelyTables(sheets, choices);
  const [table] = tables;
  if (!table)
    throw new InvalidInputError(
      `${file.name} has no rows in a sheet named ${shown(choices.sheet ?? '')}. It has ${listed(names.map(shown))}.`,
    );
  const { format, layout } = table;
  const reading: FileReading = {
    broker: format.broker,
    sheets: names,
    headers: layout.headings.map(({ text }) => sampled(text)),
    sampleRows: table.rows
      .slice(0, SAMPLE_ROWS)
      .map(({ cells }) => layout.headings.map((_, column) => sampled(cells[column]))),
    columns: columnsOf(layout),
    timeZone: null,
    question: null,
    trades: [],
    splits: [],
    skipped: [],
  };
  try {
    if (tables.length > 1) {
      const likely = listed(tables.map(({ sheet }) => shown(sheet.name ?? '')));
      throw new OpenQuestion('SHEET', `The sheets ${likely} may each hold trades. Choose one.`);
    }
    const rows = await readRows(table, choices, third(1));
    const timeZone = choices.timeZone ?? format.timeZone ?? limits.viewerTimeZone;
    const trades = await fileTrades(rows, format, timeZone, third(2));
    limits.onProgress?.(1);
    return { ...reading, ...trades, splits: await splitsOf(rows.splitRows) };
  } catch (error) {
    if (!(error instanceof OpenQuestion)) throw error;
    return { ...reading, question: { about: error.about, message: error.message } };
  }
};
