import { allows } from '../../domain/access/rules.ts';
import {
  ensureSampleHistory,
  sampleProgress,
  type SampleProgress,
} from '../../services/demo/sample-history.ts';
import { readRecord, type DeskRecord } from '../../services/track-record/read-record.ts';
import { builder } from '../builder.ts';
import { RecordKindEnum } from '../grading/call.ts';
import { TrackRecordType } from './track-record.ts';

const ProgressType = builder.objectRef<SampleProgress>('SampleProgress').implement({
  description: "How far the demo trader's simulated history has come.",
  fields: (t) => ({
    done: t.exposeInt('done', { description: 'How many of its runs have ended.' }),
    total: t.exposeInt('total', { description: 'How many it has.' }),
  }),
});

const DeskRecordType = builder
  .objectRef<DeskRecord & { preparing: SampleProgress | null }>('DeskRecord')
  .implement({
    description: "One of the viewer's records. Each call is graded, pending or ungradable.",
    fields: (t) => ({
      record: t.expose('kind', { type: RecordKindEnum, description: 'Which one.' }),
      statistics: t.expose('statistics', {
        type: TrackRecordType,
        description: 'Of the calls that are graded by now, in market time.',
      }),
      pending: t.exposeInt('pending', { description: 'How many wait for their window to close.' }),
      ungradable: t.exposeInt('ungradable', {
        description: 'How many lack a price for a window that has closed. Each says why.',
      }),
      preparing: t.expose('preparing', {
        type: ProgressType,
        nullable: true,
        description:
          "Null unless this is the demo trader's SIMULATED record, and still being made.",
      }),
    }),
  });

builder.queryField('trackRecord', (t) =>
  t.field({
    type: DeskRecordType,
    description:
      "Is this any good? The demo trader's first look starts the runs of their simulated history.",
    args: {
      record: t.arg({ type: RecordKindEnum, defaultValue: 'REAL', description: 'Which record.' }),
    },
    async resolve(_root, { record }, { desk, viewer, caller }) {
      if (allows(caller, 'RESEARCH')) await ensureSampleHistory(desk, viewer);
      // Before the calls are read, so that "ready" never comes with a part of them.
      const preparing = record === 'SIMULATED' ? await sampleProgress(desk, viewer.id) : null;
      return { ...(await readRecord(desk, viewer.id, record ?? 'REAL')), preparing };
    },
  }),
);
