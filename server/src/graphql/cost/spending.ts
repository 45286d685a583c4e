import { DateTime } from 'luxon';
import { readMonthlyCalls } from '../../db/cost/call-rows.ts';
import { NEWSROOM } from '../../domain/cost/payer.ts';
import { dollars, type CountedCall } from '../../domain/cost/usage.ts';
import { checkSymbolCount } from '../../domain/runs/request-checks.ts';
import { dayFieldOf } from '../../services/cost/budget.ts';
import { estimateCalls } from '../../services/cost/estimate-run.ts';
import type { Desk } from '../../services/desk.ts';
import type { Field } from '../../settings/field.ts';
import { FIELDS } from '../../settings/fields.ts';
import { personaKeysFor } from '../../services/newsroom/choices.ts';
import { builder } from '../builder.ts';
import { MoneyType, usd } from '../money.ts';
import { DepthEnum } from '../runs/run-enums.ts';
import { UsageType, withCalls } from './usage.ts';

const MONTHS_SHOWN = 24;

const MonthlyUsageType = builder
  .objectRef<{ month: string; calls: CountedCall[] }>('MonthlyUsage')
  .implement({
    description: 'One calendar month in UTC.',
    fields: (t) => ({
      month: t.exposeString('month', { description: 'As `YYYY-MM`.' }),
      usage: t.field({
        type: UsageType,
        description: 'Deleted runs count; incognito runs do not.',
        resolve: ({ calls }) => withCalls(calls),
      }),
    }),
  });

const BudgetType = builder.objectRef<Desk>('Budget').implement({
  description: 'The limits on what models may cost.',
  fields: (t) => {
    const limit = (field: Field<string>, description: string) =>
      t.field({
        type: MoneyType,
        nullable: true,
        description,
        resolve({ settings }) {
          const amount = settings.get(field);
          return amount === null ? null : dollars([amount]);
        },
      });
    return {
      perRun: limit(FIELDS.runBudget, 'Null when there is none.'),
      perDay: limit(
        FIELDS.dayBudget,
        'For all users together, in a UTC day. Null when there is none.',
      ),
      perUserDay: limit(
        FIELDS.userDayBudget,
        'For each user, in a UTC day. Null when there is none.',
      ),
      perNewsroomDay: t.field({
        type: MoneyType,
        nullable: true,
        description: 'For scans and their coaching, in a UTC day. Null when there is none.',
        resolve: ({ settings }) => usd(settings.get(dayFieldOf(settings, NEWSROOM))),
      }),
      spentToday: t.field({
        type: MoneyType,
        description: "What counts against the viewer's own day so far.",
        resolve: async ({ models }, _args, { viewer }) =>
          dollars([await models.budgets.spentToday(viewer.id)]),
      }),
      leftToday: t.field({
        type: MoneyType,
        nullable: true,
        description:
          'What the viewer may still spend: the less of what remains of `perUserDay` and of `perDay`. Null with neither.',
        async resolve({ models }, _args, { viewer }) {
          const left = await models.budgets.leftToday(viewer.id);
          return left && dollars([left]);
        },
      }),
    };
  },
});

const ESTIMATE =
  'A typical figure before the run, with every agent speaking once and nothing reused. A model that reasons first can cost several times as much.';

builder.queryFields((t) => ({
  budget: t.field({
    type: BudgetType,
    description: "This server's budgets, and the viewer's day so far.",
    resolve: (_root, _args, { desk }) => desk,
  }),
  monthlyUsage: t.field({
    type: [MonthlyUsageType],
    description: `The viewer's months with any usage, of the last ${MONTHS_SHOWN}, newest first.`,
    async resolve(_root, _args, { desk, viewer }) {
      const since = DateTime.utc()
        .startOf('month')
        .minus({ months: MONTHS_SHOWN - 1 });
      const calls = await readMonthlyCalls(desk.prisma, viewer.id, since.toMillis());
      const months = [...new Set(calls.map((call) => call.month))].toSorted().toReversed();
      return months.map((month) => ({
        month,
        calls: calls.filter((call) => call.month === month),
      }));
    },
  }),
  analysisEstimate: t.field({
    type: UsageType,
    description: ESTIMATE,
    args: {
      symbolCount: t.arg.int({ required: true, defaultValue: 1, description: 'One to five.' }),
      depth: t.arg({
        type: DepthEnum,
        required: true,
        defaultValue: 'PRO',
        description: 'How much research.',
      }),
    },
    resolve(_root, { symbolCount, depth }, { desk }) {
      checkSymbolCount({ length: symbolCount });
      return withCalls(estimateCalls(desk.models, { kind: 'ANALYZE', depth }, symbolCount));
    },
  }),
  moveEstimate: t.field({
    type: UsageType,
    description: `${ESTIMATE} An ordinary day costs nothing.`,
    args: { personas: t.arg.stringList({ description: 'As for `moveExplain`.' }) },
    async resolve(_root, { personas }, { desk }) {
      const personaKeys = await personaKeysFor(desk.prisma, personas);
      return withCalls(estimateCalls(desk.models, { kind: 'EXPLAIN', personaKeys }, 1));
    },
  }),
}));
