import { readSkippedRows, WITHOUT_SKIPPED, type ImportRow } from '../../db/imports/import-rows.ts';
import { newestFirst } from '../../db/paging.ts';
import { MAX_LISTED_SKIPS } from '../../domain/imports/limits.ts';
import type { SkippedRow } from '../../domain/imports/reading.ts';
import { writeExact } from '../../domain/money/exact.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, pageOf } from '../connections.ts';

export const MEANINGS = {
  broker: 'Whose format the file has; null for one that was read by its columns.',
  accounts: 'The accounts of its trades, in alphabetical order.',
  timeZone: 'The IANA zone in which times that state none were read; null with no such times.',
  duplicates: 'How many of its trades the record already had.',
  skipped: `Its rows that are not trades, or could not be read: the first ${writeExact(MAX_LISTED_SKIPS)}.`,
  skippedCount: 'How many rows were skipped in all.',
};

export const SkippedRowType = builder.objectRef<SkippedRow>('SkippedRow').implement({
  description: 'A row of a file that gave no trade.',
  fields: (t) => ({
    line: t.exposeInt('line', {
      description: 'Its line in the file, or its row in the sheet, from 1.',
    }),
    reason: t.exposeString('reason', { description: 'Why, in words for a user.' }),
  }),
});

export const TradeImportType = builder.objectRef<ImportRow>('TradeImport');

builder.node(TradeImportType, {
  description: 'One file that was imported. Private to its owner.',
  id: { resolve: ({ id }) => id },
  fields: (t) => ({
    fileName: t.exposeString('fileName', { description: 'As it was uploaded.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'In real time.' }),
    broker: t.exposeString('broker', { nullable: true, description: MEANINGS.broker }),
    accounts: t.exposeStringList('accounts', { description: MEANINGS.accounts }),
    timeZone: t.exposeString('timeZone', { nullable: true, description: MEANINGS.timeZone }),
    added: t.exposeInt('added', { description: 'How many of its trades were new to the record.' }),
    duplicates: t.exposeInt('duplicates', { description: MEANINGS.duplicates }),
    inherited: t.exposeInt('inherited', {
      description: 'How many of those duplicates became its own when another import was undone.',
    }),
    skippedCount: t.exposeInt('skippedCount', { description: MEANINGS.skippedCount }),
    skipped: t.field({
      type: [SkippedRowType],
      description: MEANINGS.skipped,
      resolve: ({ id, skippedCount }, _args, { desk }) =>
        skippedCount === 0 ? [] : readSkippedRows(desk.prisma, id),
    }),
  }),
});

const Connection = connectionOf(TradeImportType);

builder.queryField('tradeImports', (t) =>
  t.field({
    type: Connection,
    description: "The viewer's imports, without those that were undone.",
    args: pageArgs,
    resolve(_root, args, { desk: { prisma }, viewer }) {
      const where = { ownerId: viewer.id, complete: true };
      return pageOf(
        {
          page: (page) =>
            prisma.tradeImport.findMany({ ...newestFirst(where, page), ...WITHOUT_SKIPPED }),
          count: () => prisma.tradeImport.count({ where }),
        },
        args,
      );
    },
  }),
);
