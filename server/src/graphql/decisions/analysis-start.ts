import { startAnalysis } from '../../services/runs/start-run.ts';
import { FIELDS } from '../../settings/fields.ts';
import { builder } from '../builder.ts';
import { orRefusal } from '../errors.ts';
import { DepthEnum, OutlookEnum } from '../runs/run-enums.ts';
import { RunResult } from '../runs/run.ts';

const Input = builder.inputType('AnalysisStartInput', {
  description: 'What to decide on, and how.',
  fields: (t) => ({
    symbols: t.stringList({ required: true, description: 'One to five, in any letter case.' }),
    depth: t.field({
      type: DepthEnum,
      defaultValue: 'PRO',
      description: 'How much research. Null: `Desk.defaultDepth`.',
    }),
    outlook: t.field({
      type: OutlookEnum,
      defaultValue: 'WEEK',
      description: 'How far ahead. Null: `Desk.defaultOutlook`.',
    }),
    asOf: t.field({
      type: 'DateTime',
      description: 'A past instant makes the run a replay. Default: now.',
    }),
    incognito: t.boolean({
      defaultValue: false,
      description:
        'Store nothing and read no portfolio. The run is reachable only by its id, until `runDelete` or 15 minutes after it ends.',
    }),
    fresh: t.boolean({ defaultValue: false, description: 'Reuse no cached model reply.' }),
  }),
});

builder.mutationField('analysisStart', (t) =>
  t.field({
    type: RunResult,
    description: 'Queues a run that researches, debates and decides on each symbol.',
    args: { input: t.arg({ type: Input, required: true, description: 'What to decide on.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() =>
        startAnalysis(desk, viewer.id, {
          symbols: input.symbols,
          depth: input.depth ?? desk.settings.get(FIELDS.defaultDepth),
          outlook: input.outlook ?? desk.settings.get(FIELDS.defaultOutlook),
          asOf: input.asOf ?? null,
          incognito: input.incognito ?? false,
          fresh: input.fresh ?? false,
        }),
      ),
  }),
);
