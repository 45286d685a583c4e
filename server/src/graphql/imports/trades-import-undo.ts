import { undoImport, type ImportUndoing } from '../../services/imports/undo-import.ts';
import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { encodeGlobalID, keyOf } from '../global-id.ts';

const Input = builder.inputType('TradesImportUndoInput', {
  description: 'Which import to undo.',
  fields: (t) => ({ id: t.id({ required: true, description: "One of the viewer's imports." }) }),
});

const DeletionType = builder.objectRef<ImportUndoing>('TradeImportDeletion').implement({
  description: 'An import is gone.',
  fields: (t) => ({
    importId: t.id({
      description: 'The id that it had.',
      resolve: ({ id }) => encodeGlobalID('TradeImport', id),
    }),
    removed: t.exposeInt('removed', {
      description: 'How many trades went with it, with their notes and corrections.',
    }),
    kept: t.exposeInt('kept', {
      description: 'How many of its trades stay, because another import holds them too.',
    }),
  }),
});

const Result = resultUnion(
  'TradeImportDeletionResult',
  DeletionType,
  'The deletion, or why nothing changed.',
);

builder.mutationField('tradesImportUndo', (t) =>
  t.field({
    type: Result,
    description: 'Leaves the record as if that file had never been imported.',
    args: { input: t.arg({ type: Input, required: true, description: 'Which import.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => undoImport(desk, viewer.id, keyOf('TradeImport', input.id))),
  }),
);
