import { MAX_LISTED_SKIPS } from '../../domain/imports/limits.ts';
import type { ColumnChoice, FileTrade, Question } from '../../domain/imports/reading.ts';
import { accountsOf } from '../../services/imports/plan-import.ts';
import { previewImport, type ImportPreview } from '../../services/imports/preview-import.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { MoneyType } from '../money.ts';
import { SideEnum } from '../trades/trade.ts';
import { ColumnRoleEnum, ImportInput, requestOf } from './import-input.ts';
import { MEANINGS, SkippedRowType } from './trade-import.ts';

const SHOWN_TRADES = 10;

const TopicEnum = describedEnum<Question['about']>(
  'ImportQuestionTopic',
  'What a file leaves open.',
  {
    COLUMNS: 'Which column holds what. Give `columns`.',
    DATE_ORDER: 'Whether the day, the month or the year comes first. Give `dateOrder`.',
    DECIMAL_MARK: 'Whether a point or a comma marks decimals. Give `decimalMark`.',
    CURRENCY: 'The currency of its prices. Give `currency`.',
    SHEET: 'Which sheet to read. Give `sheet`.',
  },
);

const QuestionType = builder.objectRef<Question>('ImportQuestion').implement({
  description: 'What must be answered before a file can be imported.',
  fields: (t) => ({
    about: t.expose('about', { type: TopicEnum, description: 'What it asks.' }),
    message: t.exposeString('message', { description: 'The cause, in words for a user.' }),
  }),
});

const ColumnType = builder.objectRef<ColumnChoice>('ColumnChoice').implement({
  description: 'The role of one column.',
  fields: (t) => ({
    role: t.expose('role', { type: ColumnRoleEnum, description: 'What it holds.' }),
    column: t.exposeInt('column', { description: 'Its place in `headers`, from 0.' }),
  }),
});

const FileTradeType = builder.objectRef<FileTrade>('FileTrade').implement({
  description: 'A trade as it was read from a file, and not stored.',
  fields: (t) => ({
    line: t.exposeInt('line', { description: 'Its line in the file, from 1.' }),
    account: t.exposeString('account', { description: 'The account that it would go to.' }),
    symbol: t.exposeString('symbol', {
      nullable: true,
      description: 'Null where the file gives only `isin`.',
    }),
    isin: t.exposeString('isin', {
      nullable: true,
      description: 'Null where the file gives none.',
    }),
    side: t.expose('side', { type: SideEnum, description: 'Its direction.' }),
    short: t.boolean({
      description: 'The file marks it as a short sale.',
      resolve: ({ short }) => short === true,
    }),
    quantity: t.expose('quantity', { type: 'Decimal', description: 'Shares; always positive.' }),
    price: t.expose('price', { type: MoneyType, description: 'For one share.' }),
    fee: t.expose('fee', {
      type: MoneyType,
      nullable: true,
      description: 'All of its charges; null with none.',
    }),
    tradeDate: t.expose('tradeDate', { type: 'Date', description: 'The trading day.' }),
    executedAt: t.expose('executedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'Null where the file gives no time of day.',
    }),
  }),
});

const PreviewType = builder.objectRef<ImportPreview>('TradeImportPreview').implement({
  description: 'What importing a file would do now. While there is a `question`, every count is 0.',
  fields: (t) => ({
    question: t.expose('question', {
      type: QuestionType,
      nullable: true,
      description: 'Null when nothing is left open.',
    }),
    broker: t.exposeString('broker', { nullable: true, description: MEANINGS.broker }),
    accounts: t.stringList({ description: MEANINGS.accounts, resolve: accountsOf }),
    timeZone: t.exposeString('timeZone', { nullable: true, description: MEANINGS.timeZone }),
    added: t.exposeInt('added', { description: 'How many of its trades are new to the record.' }),
    duplicates: t.int({
      description: MEANINGS.duplicates,
      resolve: ({ trades, added }) => trades.length - added,
    }),
    skippedCount: t.int({
      description: MEANINGS.skippedCount,
      resolve: ({ skipped }) => skipped.length,
    }),
    skipped: t.field({
      type: [SkippedRowType],
      description: MEANINGS.skipped,
      resolve: ({ skipped }) => skipped.slice(0, MAX_LISTED_SKIPS),
    }),
    firstTrades: t.field({
      type: [FileTradeType],
      description: `Its oldest ${SHOWN_TRADES}, new or not.`,
      resolve: ({ trades }) => trades.slice(0, SHOWN_TRADES),
    }),
    sheets: t.exposeStringList('sheets', {
      description: "The names of a workbook's sheets; empty for a text file.",
    }),
    headers: t.exposeStringList('headers', { description: 'The names of its columns.' }),
    sampleRows: t.field({
      type: t.listRef(t.listRef('String')),
      description: 'Its first rows as written, each cell under its header.',
      resolve: ({ sampleRows }) => sampleRows,
    }),
    columns: t.expose('columns', {
      type: [ColumnType],
      description: 'The roles that were given or guessed.',
    }),
  }),
});

const Result = resultUnion(
  'TradeImportPreviewResult',
  PreviewType,
  'The preview, or why the file cannot be read.',
);

builder.mutationField('tradesImportPreview', (t) =>
  t.field({
    type: Result,
    description: 'Reads a file as `tradesImport` would, and stores nothing.',
    args: { input: t.arg({ type: ImportInput, required: true, description: 'The file.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => previewImport(desk, viewer.id, requestOf(input))),
  }),
);
