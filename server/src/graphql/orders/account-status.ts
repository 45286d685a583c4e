import type { PaperAccount } from '../../db/generated/prisma/client.ts';
import { readCountingOrders } from '../../db/orders/order-rows.ts';
import { buysSince } from '../../domain/orders/commitments.ts';
import type { OrderHalt } from '../../domain/orders/verdict.ts';
import { readHalt, setHalt } from '../../services/orders/halt.ts';
import { presentAccount, startOfAccountDay } from '../../services/orders/paper-accounts.ts';
import { reconcileAccount } from '../../services/orders/reconcile.ts';
import { resetAccount } from '../../services/orders/reset-account.ts';
import { orderLimitsOf } from '../../settings/order-limits.ts';
import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { MoneyType, usd } from '../money.ts';
import { simulatedArg } from './account.ts';
import { BrokerEnum } from './order-enums.ts';

const HaltType = builder.objectRef<OrderHalt>('OrderHalt').implement({
  description:
    "The switch against the viewer's new orders. Open orders stand, and can be cancelled.",
  fields: (t) => ({
    halted: t.exposeBoolean('halted', { description: 'New orders are refused.' }),
    bySetting: t.exposeBoolean('bySetting', {
      description: '`ORDERS_HALTED` is set, which `ordersHalt` cannot lift.',
    }),
  }),
});

const StatusType = builder.objectRef<PaperAccount>('AccountStatus').implement({
  description: 'What Candor knows of a paper account without asking its broker.',
  fields: (t) => ({
    broker: t.expose('broker', { type: BrokerEnum, description: 'Who keeps it.' }),
    simulated: t.exposeBoolean('simulated', { description: 'It is the one for demo symbols.' }),
    openedAt: t.expose('openedAt', {
      type: 'DateTime',
      description: 'Its first use or last reset, in market time.',
    }),
    reconciledAt: t.expose('reconciledAt', {
      type: 'DateTime',
      nullable: true,
      description: 'The last complete reconciliation, in real time; null if it has needed none.',
    }),
    problem: t.exposeString('problem', {
      nullable: true,
      description: 'Why the last attempt to reach the broker failed; null if it worked.',
    }),
    drift: t.exposeStringList('drift', {
      description: 'Each open order at the broker that Candor did not place, in words.',
    }),
    followsReset: t.exposeBoolean('followsReset', {
      description: 'At `openedAt`, Alpaca was found to hold another account than before.',
    }),
    halt: t.field({
      type: HaltType,
      description: "It covers all of the viewer's accounts.",
      resolve: ({ ownerId }, _args, { desk }) => readHalt(desk.prisma, desk.settings, ownerId),
    }),
    maxOrder: t.field({
      type: MoneyType,
      description: 'The cap on one buy.',
      resolve: (_account, _args, { desk }) => usd(orderLimitsOf(desk.settings).maxOrder),
    }),
    maxDailyBuys: t.field({
      type: MoneyType,
      description: "The cap on a day's buys.",
      resolve: (_account, _args, { desk }) => usd(orderLimitsOf(desk.settings).maxDailyBuys),
    }),
    buysToday: t.field({
      type: MoneyType,
      description: "What counts against that: today's buys, and earlier ones that are still open.",
      async resolve(account, _args, { desk }) {
        const dayStart = startOfAccountDay(account, desk.clock.now());
        return usd(
          buysSince(await readCountingOrders(desk.prisma, account, dayStart), dayStart).toFixed(),
        );
      },
    }),
  }),
});

builder.queryField('accountStatus', (t) =>
  t.field({
    type: StatusType,
    description:
      "The state of the viewer's paper account. It answers while the broker is unreachable.",
    args: simulatedArg,
    resolve: (_root, { simulated }, { desk, viewer }) =>
      presentAccount(desk, viewer.id, simulated ?? false),
  }),
);

const WHICH = {
  required: true,
  defaultValue: false,
  description: 'The separate account for demo symbols.',
} as const;

const ResetInput = builder.inputType('AccountResetInput', {
  description: 'Which account to reset.',
  fields: (t) => ({
    simulated: t.boolean(WHICH),
    confirm: t.boolean({ required: true, description: 'Refused unless true.' }),
  }),
});

const ReconcileInput = builder.inputType('AccountReconcileInput', {
  description: 'Which account to reconcile.',
  fields: (t) => ({ simulated: t.boolean(WHICH) }),
});

const HaltInput = builder.inputType('OrdersHaltInput', {
  description: 'Where to set the switch.',
  fields: (t) => ({
    halted: t.boolean({ required: true, description: 'False lets orders through again.' }),
  }),
});

const Result = resultUnion(
  'AccountStatusResult',
  StatusType,
  "The account's new state, or why nothing changed.",
);

builder.mutationFields((t) => ({
  accountReset: t.field({
    type: Result,
    description:
      'Starts a built-in account again with its opening cash, and cancels its open orders. Past orders and trades stay.',
    args: { input: t.arg({ type: ResetInput, required: true, description: 'Which account.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => resetAccount(desk, viewer.id, input)),
  }),
  accountReconcile: t.field({
    type: Result,
    description: 'Does now what happens at start and every 15 minutes.',
    args: { input: t.arg({ type: ReconcileInput, required: true, description: 'Which account.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(async () =>
        reconcileAccount(desk, await presentAccount(desk, viewer.id, input.simulated)),
      ),
  }),
  ordersHalt: t.field({
    type: HaltType,
    description: "Stops or allows all of the viewer's new orders.",
    args: { input: t.arg({ type: HaltInput, required: true, description: 'The new position.' }) },
    resolve: (_root, { input }, { desk, viewer }) => setHalt(desk, viewer.id, input.halted),
  }),
}));
