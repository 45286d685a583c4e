import { UnavailableError } from '../../domain/failures/refusals.ts';
import { Exact, toPrice } from '../../domain/money/exact.ts';
import type { Position } from '../../domain/orders/account.ts';
import { availableCash, sellableShares } from '../../domain/orders/commitments.ts';
import { exposureOf, shareOf } from '../../domain/orders/effect.ts';
import { builder } from '../builder.ts';
import { MoneyType, usd } from '../money.ts';
import { loadStanding, type AccountStanding } from './load-standing.ts';
import { BrokerEnum } from './order-enums.ts';

const pnlOf = ({ value, cost }: Position) => Exact.sub(value, cost);

export const PositionType = builder
  .objectRef<Position & { standing: AccountStanding }>('Position')
  .implement({
    description: 'What an account holds of one symbol.',
    fields: (t) => ({
      symbol: t.exposeString('symbol', { description: 'As `instrument` takes it.' }),
      quantity: t.expose('quantity', {
        type: 'Decimal',
        description: 'Shares. Negative only for a short that was opened at Alpaca itself.',
      }),
      availableQuantity: t.field({
        type: 'Decimal',
        description: 'Those that no open sell or stop holds.',
        resolve: ({ standing, symbol }) => sellableShares(standing, symbol),
      }),
      price: t.expose('price', { type: MoneyType, description: 'The latest, for one share.' }),
      priceAt: t.expose('priceAt', {
        type: 'DateTime',
        nullable: true,
        description: 'When it traded; null where the broker does not say.',
      }),
      stale: t.exposeBoolean('stale', {
        description: 'No fresh price or rate could be had, so an older one stands in.',
      }),
      cost: t.field({
        type: MoneyType,
        description: 'What the shares cost in all.',
        resolve: ({ cost }) => usd(cost),
      }),
      averageCost: t.field({
        type: MoneyType,
        description: 'What one share cost on average, in USD.',
        resolve: ({ cost, quantity }) => usd(toPrice(Exact.div(cost, quantity).abs()).toFixed()),
      }),
      value: t.field({
        type: MoneyType,
        description: 'What they are worth.',
        resolve: ({ value }) => usd(value),
      }),
      pnl: t.field({
        type: MoneyType,
        description: 'The value less the cost, without dividends.',
        resolve: (position) => usd(pnlOf(position).toFixed()),
      }),
      pnlRatio: t.float({
        nullable: true,
        description: 'That, as a fraction of the cost; null if they cost nothing.',
        resolve(position) {
          const cost = Exact.abs(position.cost);
          return cost.isZero() ? null : pnlOf(position).div(cost).toNumber();
        },
      }),
      weight: t.float({
        description: 'The value as a fraction of equity.',
        resolve: ({ standing, value }) => shareOf(standing.account.equity, value),
      }),
    }),
  });

export const AccountObject = builder.objectRef<AccountStanding>('Account').implement({
  description: 'A paper account, as its broker has just given it. Amounts are in USD.',
  fields: (t) => ({
    broker: t.field({
      type: BrokerEnum,
      description: 'Who keeps it.',
      resolve: ({ row }) => row.broker,
    }),
    simulated: t.boolean({
      description: 'It is the one for demo symbols.',
      resolve: ({ row }) => row.simulated,
    }),
    cash: t.field({
      type: MoneyType,
      description: 'Without margin.',
      resolve: ({ account }) => usd(account.cash),
    }),
    availableCash: t.field({
      type: MoneyType,
      description: 'The cash that no open buy holds.',
      resolve: (standing) => usd(availableCash(standing).toFixed()),
    }),
    equity: t.field({
      type: MoneyType,
      description: 'Cash and positions together.',
      resolve: ({ account }) => usd(account.equity),
    }),
    exposure: t.float({
      description: 'All positions, as a fraction of equity.',
      resolve: ({ account }) => exposureOf(account),
    }),
    positions: t.field({
      type: [PositionType],
      description: 'The largest first.',
      resolve: (standing) =>
        standing.account.positions
          .map((position) => ({ ...position, standing }))
          .toSorted((one, other) => Exact.sub(other.value, one.value).toNumber()),
    }),
  }),
});

export const simulatedArg = builder.args((t) => ({
  simulated: t.boolean({
    defaultValue: false,
    description: 'The separate account for demo symbols.',
  }),
}));

builder.queryField('account', (t) =>
  t.field({
    type: AccountObject,
    nullable: true,
    description:
      "The viewer's paper account, read fresh. Null when its broker is unreachable: `accountStatus` says why.",
    args: simulatedArg,
    resolve: (_root, { simulated }, context) =>
      loadStanding(context, simulated ?? false).catch((error: unknown) => {
        if (error instanceof UnavailableError) return null;
        throw error;
      }),
  }),
);
