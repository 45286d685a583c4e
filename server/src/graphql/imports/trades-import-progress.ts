import type { ImportProgress } from '../../services/imports/running-imports.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { stoppable } from '../stoppable.ts';

const KEY = "The `progressKey` of one of the viewer's uploads to this server process.";

const StageEnum = describedEnum<ImportProgress['stage']>(
  'TradeImportStage',
  'What an import is doing, in order.',
  {
    READING: 'Reading the file.',
    COMPARING: 'Looking for its trades in the record. A preview ends here.',
    STORING: 'Writing the new trades, which do not count yet.',
    MATCHING: 'They count, and are being matched with prices and splits.',
  },
);

const ProgressType = builder.objectRef<ImportProgress>('TradeImportProgress').implement({
  description: 'How far an import or a preview has come.',
  fields: (t) => ({
    stage: t.expose('stage', { type: StageEnum, description: 'What it is doing.' }),
    fraction: t.exposeFloat('fraction', {
      nullable: true,
      description: 'Of that stage, from 0 to 1; null where it cannot be told.',
    }),
  }),
});

builder.subscriptionField('tradesImportProgress', (t) =>
  t.field({
    type: ProgressType,
    description:
      'Subscribe before the upload, and leave when it is answered. Best effort: a quick import may send nothing.',
    args: { progressKey: t.arg.string({ required: true, description: KEY }) },
    subscribe: (_root, { progressKey }, { desk, viewer }) =>
      stoppable((signal) => desk.runningImports.follow(viewer.id, progressKey, signal)),
    resolve: (progress: ImportProgress) => progress,
  }),
);

const CancelInput = builder.inputType('TradesImportCancelInput', {
  description: 'Which import or preview to stop.',
  fields: (t) => ({ progressKey: t.string({ required: true, description: KEY }) }),
});

const CancelResult = resultUnion(
  'TradeImportProgressResult',
  ProgressType,
  'How far it had come, or why it was not stopped.',
);

builder.mutationField('tradesImportCancel', (t) =>
  t.field({
    type: CancelResult,
    description:
      'The import then answers with a `RefusedError`, and adds nothing. Refused once its trades count.',
    args: { input: t.arg({ type: CancelInput, required: true, description: 'Which one.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(async () => desk.runningImports.cancel(viewer.id, input.progressKey)),
  }),
);
