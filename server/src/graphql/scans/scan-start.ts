import { MAX_GIVEN_SYMBOLS, startScan } from '../../services/scans/start-scan.ts';
import { builder } from '../builder.ts';
import { orRefusal } from '../errors.ts';
import { ScanResult } from './scan.ts';

const Input = builder.inputType('ScanStartInput', {
  description: 'What to scan.',
  fields: (t) => ({
    date: t.field({
      type: 'Date',
      description: "Default: each symbol's latest day, which may still be trading.",
    }),
    symbols: t.stringList({
      description: `At most ${MAX_GIVEN_SYMBOLS}. Default: the coverage list, and all that traders watch or hold.`,
    }),
  }),
});

builder.mutationField('scanStart', (t) =>
  t.field({
    type: ScanResult,
    description:
      'Queues a scan. While one is under way, it gives that one if it covers the request, and is otherwise refused.',
    args: { input: t.arg({ type: Input, description: 'Default: all that is covered, now.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() =>
        startScan(desk, viewer.id, { date: input?.date ?? null, symbols: input?.symbols ?? null }),
      ),
  }),
);
