import type { EquityPoint } from '../../domain/ledger/equity-curve.ts';
import type { StatementLine } from '../../domain/ledger/statement.ts';
import {
  readEquityCurve,
  readStatement,
  type EquityCurve,
} from '../../services/orders/account-history.ts';
import { builder } from '../builder.ts';
import { connectionOf, listingOf, pageArgs, pageOf } from '../connections.ts';
import { describedEnum } from '../enums.ts';
import { MoneyType, usd } from '../money.ts';
import { AccountObject } from './account.ts';

const PointType = builder.objectRef<EquityPoint>('EquityPoint').implement({
  description: "An account at the end of one day or, on today's, now.",
  fields: (t) => ({
    date: t.expose('date', { type: 'Date', description: 'In New York; for demo symbols, in UTC.' }),
    equity: t.field({
      type: MoneyType,
      description: 'Cash and positions together.',
      resolve: ({ equity }) => usd(equity),
    }),
    benchmark: t.field({
      type: MoneyType,
      nullable: true,
      description:
        "The first point's equity, had it followed the benchmark with its dividends; null with no prices of that.",
      resolve: ({ benchmark }) => usd(benchmark),
    }),
  }),
});

const CurveType = builder.objectRef<EquityCurve>('EquityCurve').implement({
  description: 'An account against its benchmark.',
  fields: (t) => ({
    benchmarkSymbol: t.exposeString('benchmarkSymbol', {
      description: 'What it is measured against.',
    }),
    points: t.expose('points', {
      type: [PointType],
      description:
        'Oldest first, from its opening. For Alpaca, only the days on which Candor was running.',
    }),
  }),
});

const KindEnum = describedEnum<StatementLine['kind']>('LedgerKind', 'What changed an account.', {
  DEPOSIT: 'The opening cash.',
  BUY: 'The fill of a buy.',
  SELL: 'The fill of a sell.',
  SPLIT: 'A split, or a reverse split, of shares that were held.',
  DIVIDEND: 'A cash dividend, paid on its ex-date.',
});

const LineType = builder.objectRef<StatementLine>('LedgerLine').implement({
  description:
    "One change to a built-in account. All of them add up to the account's cash and shares.",
  fields: (t) => ({
    kind: t.expose('kind', { type: KindEnum, description: 'What happened.' }),
    date: t.expose('date', { type: 'Date', description: 'Its trading day.' }),
    symbol: t.exposeString('symbol', { nullable: true, description: 'Null for the deposit.' }),
    description: t.exposeString('description', {
      description: 'In words, with any exchange rate and its source.',
    }),
    shares: t.expose('shares', { type: 'Decimal', description: 'The change in shares.' }),
    cash: t.field({
      type: MoneyType,
      description: 'The change in cash.',
      resolve: ({ cash }) => usd(cash),
    }),
    balance: t.field({
      type: MoneyType,
      description: 'The cash after it.',
      resolve: ({ balance }) => usd(balance),
    }),
  }),
});

const LineConnection = connectionOf(LineType);

builder.objectFields(AccountObject, (t) => ({
  equityCurve: t.field({
    type: CurveType,
    description: 'Its equity, day by day.',
    resolve: (standing, _args, { desk }) => readEquityCurve(desk, standing),
  }),
  ledger: t.field({
    type: LineConnection,
    nullable: true,
    description: 'Null at Alpaca, which keeps its own.',
    args: pageArgs,
    async resolve({ row }, args, { desk }) {
      const rows = await readStatement(desk, row);
      const page = rows && (await pageOf(listingOf(rows), args));
      return page && { ...page, nodes: page.nodes.map((line) => line.write()) };
    },
  }),
}));
