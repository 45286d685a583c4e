import { dayFrom, decimalFrom } from '../../db/columns.ts';
import type { ThesisAlert } from '../../db/generated/prisma/client.ts';
import { ownScopeOf } from '../../db/practice/own-scope.ts';
import { listAlerts } from '../../db/theses/alert-rows.ts';
import type { Reading } from '../../domain/theses/triggers.ts';
import { dismissAlerts, MAX_DISMISSED_IDS } from '../../services/theses/dismiss-alerts.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, pageOf } from '../connections.ts';
import { describedEnum } from '../enums.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { keyOf } from '../global-id.ts';
import { symbolFilter } from '../market/symbol-filter.ts';

const ReadingEnum = describedEnum<Reading>('ThesisReading', 'What met a trigger.', {
  OPEN: "The session's first price.",
  LOW: "The session's lowest price so far, at some time up to `metAt`.",
  HIGH: "The session's highest price so far, at some time up to `metAt`.",
  LATEST: 'The latest price of a session that was under way.',
  CLOSE: 'The close, or an indicator at the close.',
  CALENDAR: 'The arrival of a day.',
});

export const ThesisAlertType = builder.objectRef<ThesisAlert>('ThesisAlert');

builder.node(ThesisAlertType, {
  description:
    'A stop, target or change condition of an open decision was met. Each raises one at most. Private to its owner.',
  id: { resolve: ({ id }) => id },
  fields: (t) => ({
    value: t.field({
      type: 'Decimal',
      nullable: true,
      description:
        "What met it: RSI points, or else in the decision's currency as traded on `date`. Null for a DATE.",
      resolve: ({ value }) => decimalFrom(value),
    }),
    level: t.field({
      type: 'Decimal',
      nullable: true,
      description: "The trigger's, restated for any split up to `date`. Null for a DATE.",
      resolve: ({ level }) => decimalFrom(level),
    }),
    reading: t.expose('reading', { type: ReadingEnum, description: 'Where `value` was read.' }),
    date: t.field({
      type: 'Date',
      description: "The day on which it was met, in the exchange's zone.",
      resolve: ({ day }) => dayFrom(day),
    }),
    metAt: t.field({
      type: 'DateTime',
      description: 'The time of `value`, in market time. It may have been noticed later.',
      resolve: ({ metAt }) => metAt.getTime(),
    }),
    source: t.exposeString('source', {
      nullable: true,
      description: 'Who gave the prices. Null for a DATE.',
    }),
    dismissed: t.exposeBoolean('dismissed', { description: 'The trader has marked it as seen.' }),
  }),
});

const Connection = connectionOf(ThesisAlertType);

builder.queryField('thesisAlerts', (t) =>
  t.field({
    type: Connection,
    description: "The viewer's, the latest met first. A practice's show only in that practice.",
    args: {
      ...pageArgs,
      dismissed: t.arg.boolean({ description: 'Default: either.' }),
      symbol: t.arg.string({ description: 'Default: every symbol.' }),
    },
    resolve(_root, args, { desk, viewer }) {
      const filter = {
        dismissed: args.dismissed ?? undefined,
        symbol: symbolFilter(args.symbol) ?? undefined,
      };
      return pageOf(listAlerts(desk.prisma, ownScopeOf(desk, viewer.id), filter), args);
    },
  }),
);

const DismissInput = builder.inputType('ThesisAlertsDismissInput', {
  description: 'Which alerts the trader has seen.',
  fields: (t) => ({
    ids: t.idList({ description: `At most ${MAX_DISMISSED_IDS}. Default: all of the viewer's.` }),
  }),
});

const DismissalType = builder.objectRef<{ count: number }>('ThesisAlertDismissal').implement({
  description: 'What was dismissed.',
  fields: (t) => ({
    count: t.exposeInt('count', {
      description: "How many. One that was dismissed already, or is not the viewer's, is left out.",
    }),
  }),
});

const DismissResult = resultUnion(
  'ThesisAlertsDismissResult',
  DismissalType,
  'The dismissal, or why nothing changed.',
);

builder.mutationField('thesisAlertsDismiss', (t) =>
  t.field({
    type: DismissResult,
    description: 'Marks alerts as seen. They stay on their decisions.',
    args: { input: t.arg({ type: DismissInput, required: true, description: 'Which alerts.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(async () => {
        const ids = input.ids?.map((id) => keyOf('ThesisAlert', id)) ?? null;
        return { count: await dismissAlerts(desk, viewer.id, ids) };
      }),
  }),
);
