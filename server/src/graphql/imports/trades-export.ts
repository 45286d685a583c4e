import { exportTrades } from '../../services/imports/export-trades.ts';
import { builder } from '../builder.ts';
import { filterOf, TradeFilterInput } from '../trades/journal.ts';

builder.queryField('tradesExport', (t) =>
  t.string({
    description:
      "The viewer's trades as the text of a CSV file, oldest first, which `tradesImport` reads back. A cell that a spreadsheet would run starts with an apostrophe.",
    args: {
      symbol: t.arg.string({ description: 'A symbol or an ISIN. Default: every one.' }),
      filter: t.arg({ type: TradeFilterInput, description: 'Default: none.' }),
    },
    resolve: (_root, args, { desk, viewer }) => exportTrades(desk, viewer.id, filterOf(args)),
  }),
);
