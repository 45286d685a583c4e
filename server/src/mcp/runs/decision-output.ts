import { z } from 'zod';
import { ACTIONS } from '../../domain/decisions/decision.ts';
import type { DecisionRecord } from '../../domain/exports/decision-record.ts';
import { figure, figureOrNull, listOf, perCent, text, textOrNull, texts } from '../outputs.ts';

export const UNSUPPORTED = texts(
  'The figures in its prose that match no fact, as written. Do not repeat them.',
);

export const DECISION = z.object({
  ticker: text('What was decided on.'),
  final_action: z.enum(ACTIONS).describe('The verdict, after the risk gate. It is not an order.'),
  manager_action: z.enum(ACTIONS).describe('What the manager proposed.'),
  confidence: figure("The manager's, from 0 to 1."),
  size_pct: figureOrNull('In per cent of equity, after the risk gate. Null with no trade.'),
  thesis: text("The manager's reasons."),
  unsupported_figures: UNSUPPORTED,
  price: figure('The last close that it knew, as it traded.'),
  price_date: text("That close's day."),
  currency: text('Of the prices.'),
  stop: figureOrNull('Null with no trade, or too little history.'),
  target: figureOrNull('Null like `stop`.'),
  forecast: z
    .object({
      method: text('What made it.'),
      trading_days: figure('Its horizon.'),
      expected_return_pct: figure('Over that horizon, in per cent.'),
      noise_band_pct: figure('One standard deviation of the return over it, in per cent.'),
    })
    .nullable()
    .describe('Null with too little history.'),
  change_conditions: texts("What would change the manager's mind."),
  risk_flags: texts('What the risk gate overrode, resized or noticed.'),
  reports: listOf('What each agent found.', {
    agent: text('Such as technical, bull or manager.'),
    status: text('COMPLETED, FAILED or NO_DATA.'),
    stance: textOrNull('BULLISH, NEUTRAL or BEARISH; null unless completed.'),
    confidence: figureOrNull('From 0 to 1; null unless completed.'),
    summary: text('Its prose, or the reason why there is none.'),
    points: texts('Its main points.'),
    unsupported_figures: UNSUPPORTED,
  }),
});

const written = (claims: readonly { text: string }[]) => claims.map((claim) => claim.text);

export function decisionOf(record: DecisionRecord): z.input<typeof DECISION> {
  const { forecast, stop, target } = record;
  return {
    ticker: record.instrument.symbol,
    final_action: record.finalAction,
    manager_action: record.managerAction,
    confidence: record.confidence,
    size_pct: perCent(record.finalSize),
    thesis: record.thesis,
    unsupported_figures: written(record.unsupportedClaims),
    price: Number(record.price.amount),
    price_date: record.priceDate,
    currency: record.price.currency,
    stop: stop && Number(stop.amount),
    target: target && Number(target.amount),
    forecast: forecast && {
      method: forecast.method,
      trading_days: forecast.tradingDays,
      expected_return_pct: perCent(forecast.expectedReturn),
      noise_band_pct: perCent(forecast.noiseBand),
    },
    change_conditions: written(record.changeConditions),
    risk_flags: record.riskFlags.map(({ message }) => message),
    reports: record.reports.map((report) => ({
      ...report,
      unsupported_figures: written(report.unsupportedClaims),
    })),
  };
}
