import type { Detector, MoveStatistics } from '../../domain/moves/move.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';

const DetectorEnum = describedEnum<Detector>(
  'Detector',
  'The rule that decides whether a day is unusual.',
  {
    ABNORMAL_RETURN:
      'An abnormal score over 3, or over 2 on twice the usual volume, or a move over 7 %.',
    PRICE_Z_SCORE: 'A 20-day price z-score over 2.',
  },
);

export const MoveStatisticsType = builder
  .objectRef<Omit<MoveStatistics, 'close'>>('MoveStatistics')
  .implement({
    description: "One day's figures. Null is too little history, or no benchmark.",
    fields: (t) => {
      type Figure =
        | 'benchmarkChange'
        | 'beta'
        | 'abnormalReturn'
        | 'abnormalScore'
        | 'volatilityScore'
        | 'volumeRatio'
        | 'priceZScore';
      const figure = (name: Figure, description: string) =>
        t.exposeFloat(name, { nullable: true, description });
      return {
        date: t.expose('date', { type: 'Date', description: 'The trading day.' }),
        change: t.exposeFloat('change', {
          description: "The day's simple return on closes adjusted for splits and dividends.",
        }),
        gapSince: t.expose('gapSince', {
          type: 'Date',
          nullable: true,
          description:
            'Where trading days are missing before this one, the day whose close `change` starts from; else null.',
        }),
        benchmarkSymbol: t.exposeString('benchmarkSymbol', {
          nullable: true,
          description: 'What it was measured against.',
        }),
        benchmarkChange: figure('benchmarkChange', "The benchmark's return on that day."),
        beta: figure(
          'beta',
          'From least squares against the benchmark over the 120 returns before this day.',
        ),
        abnormalReturn: figure(
          'abnormalReturn',
          "The return less the fitted alpha and less beta times the benchmark's return.",
        ),
        abnormalScore: figure(
          'abnormalScore',
          "The abnormal return over the fit's residual standard error.",
        ),
        volatilityScore: figure(
          'volatilityScore',
          'The return over its own recent standard deviation. It stands in for `abnormalScore` where there is no benchmark, and is null otherwise.',
        ),
        volumeRatio: figure(
          'volumeRatio',
          "The day's volume over the median of the 60 days before.",
        ),
        priceZScore: figure(
          'priceZScore',
          'The close against the mean and sample deviation of the last 20 closes, this one included; adjusted for splits only.',
        ),
        detector: t.expose('detector', {
          type: DetectorEnum,
          description: 'The rule behind `isAnomaly`.',
        }),
        isAnomaly: t.exposeBoolean('isAnomaly', { description: 'Whether the day is unusual.' }),
        unfinished: t.exposeBoolean('unfinished', {
          description: 'The session was still open, so the figures can change.',
        }),
      };
    },
  });
