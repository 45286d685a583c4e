import { z } from 'zod';
import { STRATEGIES } from '../../domain/backtests/baselines.ts';

const REFUSAL = '__typename ... on Error { message }';
const MONEY = '{ amount currency }';
const USAGE = `usage { modelCalls models cost ${MONEY} }`;

export const ESTIMATE = `query ($input: BacktestStartInput!) { result: backtestEstimate(input: $input) {
  ${REFUSAL} ... on BacktestEstimate { from to dayCount decisionCount notices ${USAGE} budget ${MONEY} } } }`;
export const START = `mutation ($input: BacktestStartInput!) { result: backtestStart(input: $input) {
  ${REFUSAL} ... on Backtest { id } } }`;
export const CANCEL = 'mutation ($id: ID!) { backtestCancel(input: { id: $id }) { __typename } }';
export const PROGRESS =
  'query ($id: ID!) { backtest(id: $id) { finishedAt doneCount plannedCount } }';
export const REPORT = `query ($id: ID!) { backtest(id: $id) {
  id status failure symbols simulated benchmark from to step engine depth outlook news commission slippage
  plannedCount doneCount failedCount partialCount ${USAGE} warnings { kind message }
  performance { strategy equity ${MONEY} totalReturn annualReturn maxDrawdown sharpeRatio turnover invested
    commissions ${MONEY} curve { date equity { amount } } }
  trackRecord { verdict answer graded forecasts { outlook error { value } noChangeError { value } } } } }`;

const money = z.object({ amount: z.string(), currency: z.string() });
const usage = z.looseObject({ modelCalls: z.number(), cost: money.nullable() });
const figure = z.object({ value: z.number() });

export const estimateSchema = z.object({
  from: z.string(),
  to: z.string(),
  dayCount: z.number(),
  decisionCount: z.number(),
  notices: z.array(z.string()),
  usage,
  budget: money.nullable(),
});

export const progressSchema = z.object({
  finishedAt: z.string().nullable(),
  doneCount: z.number(),
  plannedCount: z.number(),
});

/** Loose, so that `--json` prints all that was asked for. */
export const reportSchema = z.looseObject({
  status: z.string(),
  failure: z.string().nullable(),
  symbols: z.array(z.string()),
  benchmark: z.string(),
  from: z.string(),
  to: z.string(),
  engine: z.string(),
  doneCount: z.number(),
  failedCount: z.number(),
  partialCount: z.number(),
  usage,
  warnings: z.array(z.looseObject({ message: z.string() })),
  performance: z.array(
    z.looseObject({
      strategy: z.enum(STRATEGIES),
      totalReturn: z.number(),
      maxDrawdown: z.number(),
      sharpeRatio: z.number().nullable(),
      turnover: z.number().nullable(),
      invested: z.number(),
    }),
  ),
  trackRecord: z.looseObject({
    answer: z.string(),
    forecasts: z.array(z.looseObject({ error: figure, noChangeError: figure })),
  }),
});

export type Estimate = z.infer<typeof estimateSchema>;
export type Report = z.infer<typeof reportSchema>;
