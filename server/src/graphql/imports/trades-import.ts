import { importTrades } from '../../services/imports/import-trades.ts';
import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { ImportInput, requestOf } from './import-input.ts';
import { TradeImportType } from './trade-import.ts';

const Result = resultUnion(
  'TradeImportResult',
  TradeImportType,
  'The import, or why nothing changed.',
);

builder.mutationField('tradesImport', (t) =>
  t.field({
    type: Result,
    description:
      "Adds a file's new trades to the viewer's record, all or none. A file that is ambiguous, or holds no trade, is invalid input, with a message that names the cause and the input that settles it.",
    args: { input: t.arg({ type: ImportInput, required: true, description: 'The file.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => importTrades(desk, viewer.id, requestOf(input))),
  }),
);
