import type { User } from '../../db/generated/prisma/client.ts';
import { requireRule } from '../../domain/access/rules.ts';
import {
  MAX_COOL_OFF_MINUTES,
  timeZoneOf,
  updatePreferences,
} from '../../services/users/preferences.ts';
import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';

const COOL_OFF = 'For how long after a loss paper buys are refused';

const PreferencesType = builder.objectRef<User>('Preferences').implement({
  description: 'What one user has chosen for themselves.',
  fields: (t) => ({
    timeZone: t.string({
      description:
        "The IANA zone of imported times that state none, and of results by hour. Until one is chosen, the server's.",
      resolve: timeZoneOf,
    }),
    timeZoneChosen: t.boolean({
      description: 'One has been chosen.',
      resolve: ({ timeZone }) => timeZone !== null,
    }),
    coolOffMinutes: t.exposeInt('coolOffMinutes', {
      nullable: true,
      description: `${COOL_OFF}; null with no such rule.`,
    }),
  }),
});

const Input = builder.inputType('PreferencesUpdateInput', {
  description: 'What is left out stays; null clears.',
  fields: (t) => ({
    timeZone: t.string({ description: 'Such as Europe/Berlin.' }),
    coolOffMinutes: t.int({
      description: `${COOL_OFF}: 1 to ${MAX_COOL_OFF_MINUTES}. It guards orders, so it needs the scope TRADE.`,
    }),
  }),
});

const Result = resultUnion(
  'PreferencesResult',
  PreferencesType,
  'The preferences, or why nothing changed.',
);

builder.queryField('preferences', (t) =>
  t.field({
    type: PreferencesType,
    description: "The viewer's.",
    resolve: (_root, _args, { desk, viewer }) =>
      desk.prisma.user.findUniqueOrThrow({ where: { id: viewer.id } }),
  }),
);

builder.mutationField('preferencesUpdate', (t) =>
  t.field({
    type: Result,
    description: "Changes the viewer's preferences.",
    args: { input: t.arg({ type: Input, required: true, description: 'The changes.' }) },
    resolve: (_root, { input }, { desk, viewer, caller }) =>
      orRefusal(() => {
        if (input.coolOffMinutes !== undefined) requireRule(caller, 'TRADE', 'coolOffMinutes');
        return updatePreferences(desk.prisma, viewer.id, input);
      }),
  }),
);
