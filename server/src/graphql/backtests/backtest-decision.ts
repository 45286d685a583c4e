import { readDayCalls } from '../../db/backtests/backtest-calls.ts';
import { forecastFrom, gradeFrom } from '../../db/backtests/decision-rows.ts';
import { dayFrom, moneyFrom } from '../../db/columns.ts';
import type { LedgerEntry } from '../../domain/ledger/ledger.ts';
import { ACCOUNT_CURRENCY } from '../../domain/orders/account.ts';
import {
  decisionListing,
  findDecision,
  type StoredDecision,
} from '../../services/backtests/read-decisions.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, pageOf } from '../connections.ts';
import { ModelCallType } from '../cost/model-call.ts';
import { RuleEnum } from '../decisions/decision-parts.ts';
import { ActionEnum } from '../decisions/decision.ts';
import { keyOf } from '../global-id.ts';
import { ForecastCheckType, GradeType } from '../grading/grade.ts';
import { symbolFilter } from '../market/symbol-filter.ts';
import { MoneyType, usd } from '../money.ts';
import { BacktestType } from './backtest.ts';

const FillType = builder.objectRef<LedgerEntry>('BacktestFill').implement({
  description: "A decision's trade, at the next open.",
  fields: (t) => ({
    date: t.expose('date', { type: 'Date', description: 'Its trading day.' }),
    quantity: t.expose('quantity', {
      type: 'Decimal',
      description: "Shares, on that day's basis.",
    }),
    price: t.field({
      type: MoneyType,
      description: 'As traded, with slippage.',
      resolve: ({ price }) => usd(price),
    }),
    commission: t.field({
      type: MoneyType,
      description: 'Paid on top.',
      resolve: ({ fee }) => usd(fee ?? '0'),
    }),
  }),
});

export const BacktestDecisionType = builder.objectRef<StoredDecision>('BacktestDecision');

const UNLESS_FAILED = 'Null for a failure.';

builder.node(BacktestDecisionType, {
  description:
    "A backtest's call on one symbol at one close, or its failure. A failure is never a HOLD.",
  id: { resolve: ({ id }) => id },
  fields: (t) => ({
    backtest: t.expose('backtest', { type: BacktestType, description: 'The one that made it.' }),
    symbol: t.exposeString('symbol', { description: 'What it is about.' }),
    date: t.expose('date', { type: 'Date', description: 'The decision day.' }),
    asOf: t.expose('asOf', {
      type: 'DateTime',
      description: "That day's close. It saw nothing later.",
    }),
    failure: t.exposeString('failure', {
      nullable: true,
      description: 'Why there is no call; null where there is one.',
    }),
    price: t.field({
      type: MoneyType,
      nullable: true,
      description: `The close, as it traded then. ${UNLESS_FAILED}`,
      resolve: ({ price }) => moneyFrom(price, ACCOUNT_CURRENCY),
    }),
    managerAction: t.expose('managerAction', {
      type: ActionEnum,
      nullable: true,
      description: `The manager's call. ${UNLESS_FAILED}`,
    }),
    finalAction: t.expose('finalAction', {
      type: ActionEnum,
      nullable: true,
      description: `After the risk gate. ${UNLESS_FAILED}`,
    }),
    confidence: t.exposeFloat('confidence', {
      nullable: true,
      description: `The probability that \`managerAction\` proves right. ${UNLESS_FAILED}`,
    }),
    finalSize: t.exposeFloat('finalSize', {
      nullable: true,
      description: 'What the gate allowed, as a fraction of equity. Null where there is no trade.',
    }),
    overriddenBy: t.expose('overriddenBy', {
      type: RuleEnum,
      nullable: true,
      description: "The gate's rule that changed the action; else null.",
    }),
    fill: t.expose('fill', {
      type: FillType,
      nullable: true,
      description: 'Null where nothing was traded.',
    }),
    unfilled: t.exposeString('unfilled', {
      nullable: true,
      description: 'Why a BUY or a SELL has no fill; else null.',
    }),
    grade: t.field({
      type: GradeType,
      nullable: true,
      description:
        'Null for a failure, and where `pending` says why. It ends early if the prices did.',
      resolve: (row) => gradeFrom(row, row.backtest.benchmark),
    }),
    pending: t.exposeString('pending', {
      nullable: true,
      description: 'Why a call has no grade, or one that ends early; else null.',
    }),
    forecast: t.field({
      type: ForecastCheckType,
      nullable: true,
      description:
        'The trend forecast against what came. Null without one, or if its horizon ends after the period.',
      resolve: forecastFrom,
    }),
    transcript: t.field({
      type: [ModelCallType],
      description: 'Its exact prompts and replies, oldest first. Empty under RULES.',
      resolve: ({ backtestId, date, symbol }, _args, { desk }) =>
        readDayCalls(desk.prisma, backtestId, dayFrom(date), symbol),
    }),
  }),
});

builder.queryField('backtestDecision', (t) =>
  t.field({
    type: BacktestDecisionType,
    nullable: true,
    description: "Null when there is none of the viewer's with that id.",
    args: { id: t.arg.id({ required: true, description: 'Its id.' }) },
    resolve: (_root, { id }, { desk, viewer }) =>
      findDecision(desk, viewer.id, keyOf('BacktestDecision', id)),
  }),
);

const DecisionConnection = connectionOf(BacktestDecisionType);

builder.objectField(BacktestType, 'decisions', (t) =>
  t.field({
    type: DecisionConnection,
    description: 'Those that are stored, oldest first.',
    args: {
      ...pageArgs,
      symbol: t.arg.string({ description: 'Default: every symbol.' }),
      action: t.arg({ type: ActionEnum, description: 'The final action. Default: any.' }),
      failed: t.arg.boolean({ description: 'Only failures, or none. Default: both kinds.' }),
    },
    resolve(backtest, args, { desk }) {
      const filter = {
        symbol: symbolFilter(args.symbol),
        finalAction: args.action ?? undefined,
        failed: args.failed ?? undefined,
      };
      return pageOf(decisionListing(desk.prisma, backtest, filter), args);
    },
  }),
);
