import type {
  Baseline,
  CalibrationBin,
  Comparison,
  Figures,
  Scorecard,
} from '../../domain/track-record/scorecard.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';
import { GainType, MeanType } from './estimate.ts';

const BaselineEnum = describedEnum<Baseline>('CallBaseline', 'A plain rival on the same calls.', {
  ALWAYS_BUY: 'BUY, every time.',
  MOMENTUM: 'BUY what rose over the 63 trading days before, and SELL what fell.',
  RULES: "The RULES engine on a model's facts, recorded with the model's call.",
});

const FiguresType = builder.objectRef<Figures>('CallFigures').implement({
  description: 'How a set of opinions turned out.',
  fields: (t) => ({
    calls: t.exposeInt('calls', { description: 'How many, repeats included.' }),
    hits: t.exposeInt('hits', {
      description:
        'How many proved right: alpha above 0 (BUY), below 0 (SELL), within 0.02 (HOLD).',
    }),
    holdShare: t.exposeFloat('holdShare', { description: 'The fraction that were HOLD.' }),
    hitRate: t.expose('hitRate', {
      type: MeanType,
      description: "The share that proved right: `hits` over `calls`, unless a symbol's overlap.",
    }),
    meanAlpha: t.expose('meanAlpha', {
      type: GainType,
      description:
        'What following one earned: alpha for a BUY, minus alpha for a SELL, 0 for a HOLD.',
    }),
    brier: t.expose('brier', {
      type: MeanType,
      nullable: true,
      description:
        'The Brier score: 0 is perfect, and always saying 0.5 scores 0.25. Null where no confidence was stated.',
    }),
  }),
});

const ComparisonType = builder.objectRef<Comparison>('BaselineComparison').implement({
  description: 'A baseline on the calls for which it is known, and the lead over it, call by call.',
  fields: (t) => ({
    baseline: t.expose('baseline', { type: BaselineEnum, description: 'Which one.' }),
    figures: t.field({ type: FiguresType, description: 'Its own.', resolve: (own) => own }),
    hitRateLead: t.expose('hitRateLead', { type: GainType, description: 'In the hit rate.' }),
    alphaLead: t.expose('alphaLead', { type: GainType, description: 'In the mean alpha.' }),
    brierLead: t.expose('brierLead', {
      type: GainType,
      nullable: true,
      description: "The baseline's Brier score less the desk's. Null if it states no confidence.",
    }),
  }),
});

const BinType = builder.objectRef<CalibrationBin>('CalibrationBin').implement({
  description: 'The calls made with about one confidence.',
  fields: (t) => ({
    from: t.exposeFloat('from', { description: 'The least confidence that it takes.' }),
    to: t.exposeFloat('to', { description: 'Where the next begins. The last includes 1.' }),
    calls: t.exposeInt('calls', { description: 'How many, repeats included.' }),
    confidence: t.exposeFloat('confidence', { description: 'Their mean confidence.' }),
    hitRate: t.expose('hitRate', { type: MeanType, description: 'How often they proved right.' }),
  }),
});

export const ScorecardType = builder.objectRef<Scorecard>('Scorecard').implement({
  description: 'Graded calls that have an alpha, beside the baselines on the same calls.',
  fields: (t) => ({
    figures: t.field({ type: FiguresType, description: 'Their own.', resolve: (own) => own }),
    independentCalls: t.exposeInt('independentCalls', {
      description:
        'What they are worth as evidence of alpha, given overlapping windows and symbols that move together.',
    }),
    independentTrades: t.exposeInt('independentTrades', {
      description:
        'The same for the BUYs and SELLs alone. A HOLD can show no edge, nor rule one out.',
    }),
    comparisons: t.field({
      type: [ComparisonType],
      description: 'One for each baseline that is known for at least one of the calls.',
      resolve: (card) => card.comparisons,
    }),
    calibration: t.field({
      type: [BinType],
      description: 'By tenths of confidence, lowest first. Empty ones are left out.',
      resolve: (card) => card.calibration,
    }),
  }),
});
