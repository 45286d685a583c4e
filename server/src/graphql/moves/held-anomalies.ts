import {
  findHeldAnomalies,
  MOST_DAYS,
  MOST_SYMBOLS,
  type HeldAnomalies,
  type HeldAnomaly,
} from '../../services/moves/held-anomalies.ts';
import { builder } from '../builder.ts';
import { InstrumentObject } from '../market/instrument.ts';
import { MoveStatisticsType } from './move-statistics.ts';

const HeldAnomalyType = builder.objectRef<HeldAnomaly>('HeldAnomaly').implement({
  description: 'A day that the detector flags, in a symbol that the viewer holds now.',
  fields: (t) => ({
    instrument: t.expose('instrument', { type: InstrumentObject, description: 'What moved.' }),
    statistics: t.expose('statistics', { type: MoveStatisticsType, description: 'The day.' }),
    onRecord: t.exposeBoolean('onRecord', {
      description: 'Whether a scan or an explanation has made a `Move` of it.',
    }),
  }),
});

const HeldAnomaliesType = builder.objectRef<HeldAnomalies>('HeldAnomalies').implement({
  description: 'What a look at the prices of all that the viewer holds has found.',
  fields: (t) => ({
    anomalies: t.expose('anomalies', {
      type: [HeldAnomalyType],
      description: 'The latest day first.',
    }),
    uncheckedSymbols: t.exposeStringList('uncheckedSymbols', {
      description: `Those whose source failed, or whose prices are missing or end before the last session (by more than a holiday could explain, where holidays are not known), and any after the first ${MOST_SYMBOLS} in the alphabet.`,
    }),
  }),
});

builder.queryField('heldAnomalies', (t) =>
  t.field({
    type: HeldAnomaliesType,
    description:
      'Measures the latest days of each symbol that the viewer holds, on paper or by their journal. It may ask the price source, but reads no news, calls no model and makes no `Move`.',
    args: {
      days: t.arg.int({
        required: true,
        defaultValue: 7,
        description: `How many calendar days to look back: 1 to ${MOST_DAYS}.`,
      }),
    },
    resolve: (_root, { days }, { desk, viewer }) => findHeldAnomalies(desk, viewer.id, days),
  }),
);
