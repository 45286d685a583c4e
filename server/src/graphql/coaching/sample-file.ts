import { sampleFileOf, type SampleFile } from '../../services/demo/sample-file.ts';
import { builder } from '../builder.ts';

const SampleFileType = builder.objectRef<SampleFile>('SampleTradesFile').implement({
  description: 'A file to try `tradesImport` with.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'To save it under.' }),
    text: t.exposeString('text', { description: 'As CSV.' }),
  }),
});

builder.queryField('sampleTradesFile', (t) =>
  t.field({
    type: SampleFileType,
    description:
      "The demo trader's record: about 200 round trips on demo symbols, with habits to find.",
    resolve: (_root, _args, { desk }) => sampleFileOf(desk.sampleTrades()),
  }),
);
