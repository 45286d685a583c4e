import { startAnalysis } from '../../services/runs/start-run.ts';
import { builder } from '../builder.ts';
import { orRefusal } from '../errors.ts';
import { DepthEnum, OutlookEnum } from '../runs/run-enums.ts';
import { RunResult } from '../runs/run.ts';

const DEFAULTS = { depth: 'PRO', outlook: 'WEEK' } as const;

const Input = builder.inputType('AnalysisStartInput', {
  description: 'What to decide on, and how.',
  fields: (t) => ({
    symbols: t.stringList({ required: true, description: 'One to five, in any letter case.' }),
    depth: t.field({
      type: DepthEnum,
      defaultValue: DEFAULTS.depth,
      description: 'How much research.',
    }),
    outlook: t.field({
      type: OutlookEnum,
      defaultValue: DEFAULTS.outlook,
      description: 'How far ahead.',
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
          depth: input.depth ?? DEFAULTS.depth,
          outlook: input.outlook ?? DEFAULTS.outlook,
          asOf: input.asOf ?? null,
          incognito: input.incognito ?? false,
          fresh: input.fresh ?? false,
        }),
      ),
  }),
);
