import type { ForecastCheck, Grade, Pending, PendingKind } from '../../domain/grading/grade.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';

export const GradeType = builder.objectRef<Grade>('Grade').implement({
  description:
    'From the first close after `asOf` to the close `tradingDays` later (21 unless set otherwise), on adjusted closes.',
  fields: (t) => ({
    tradingDays: t.exposeInt('tradingDays', {
      description: "The window's length, in the instrument's own closes.",
    }),
    entryDate: t.expose('entryDate', {
      type: 'Date',
      description: 'The day of the first close after `asOf`.',
    }),
    exitDate: t.expose('exitDate', { type: 'Date', description: 'The day of the last close.' }),
    realizedReturn: t.exposeFloat('realizedReturn', {
      description: "The instrument's own return as a fraction, whatever the call was.",
    }),
    alpha: t.exposeFloat('alpha', {
      nullable: true,
      description: "That return less the benchmark's; null without a benchmark.",
    }),
    benchmark: t.exposeString('benchmark', {
      nullable: true,
      description: "The symbol of its market's benchmark, such as SPY; null without one.",
    }),
  }),
});

const PendingKindEnum = describedEnum<PendingKind>('PendingKind', 'Why a call has no grade.', {
  WINDOW_OPEN: 'Its last close is still to come.',
  PRICES_MISSING: 'A close that it needs cannot be had. It is asked for again.',
  PRICES_ENDED: 'Its prices have stopped while its market trades on, as after a delisting.',
});

export const PendingGradeType = builder.objectRef<Pending>('PendingGrade').implement({
  description: 'Why a call has no grade yet.',
  fields: (t) => ({
    kind: t.expose('kind', { type: PendingKindEnum, description: 'The kind of reason.' }),
    reason: t.exposeString('reason', { description: 'The reason, in words for a user.' }),
  }),
});

export const ForecastCheckType = builder.objectRef<ForecastCheck>('ForecastCheck').implement({
  description:
    "A forecast against what came, over its own days from the decision's `priceDate`. All are fractions.",
  fields: (t) => ({
    expectedReturn: t.exposeFloat('expectedReturn', { description: 'What was forecast.' }),
    actualReturn: t.exposeFloat('actualReturn', { description: 'What came, on adjusted closes.' }),
    error: t.exposeFloat('error', { description: 'The distance between the two.' }),
    noChangeError: t.exposeFloat('noChangeError', {
      description: 'The error of forecasting no change.',
    }),
  }),
});
