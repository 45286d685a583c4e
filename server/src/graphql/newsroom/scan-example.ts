import { findScanExample, type ScanExample } from '../../services/newsroom/scan-example.ts';
import { builder } from '../builder.ts';

const ExampleType = builder.objectRef<ScanExample>('ScanExample').implement({
  description: 'An input for `scanStart` that needs no key or network.',
  fields: (t) => ({
    date: t.expose('date', {
      type: 'Date',
      description: 'The latest finished day on which results moved one of them.',
    }),
    symbols: t.exposeStringList('symbols', { description: "The demo market's companies." }),
  }),
});

builder.queryField('scanExample', (t) =>
  t.field({
    type: ExampleType,
    nullable: true,
    description: 'A good first scan. Null when market time is before any such day.',
    resolve: (_root, _args, { desk }) => findScanExample(desk),
  }),
);
