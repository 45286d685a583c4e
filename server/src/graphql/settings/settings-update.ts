import type { Desk } from '../../services/desk.ts';
import { resetSettings, updateSettings } from '../../services/settings/change-settings.ts';
import { describeSettings } from '../../services/settings/describe-settings.ts';
import { InvalidSettingsError, type SettingProblem } from '../../settings/changes.ts';
import { builder } from '../builder.ts';
import { ERROR_TYPES, ErrorInterface, orRefusal, type Refusal } from '../errors.ts';
import { SettingChangeInput } from './setting-change.ts';
import { SettingsType } from './settings.ts';

const ProblemType = builder.objectRef<SettingProblem>('SettingProblem').implement({
  description: 'What is wrong with one setting.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'The setting.' }),
    message: t.exposeString('message', { description: 'The cause, in words for a user.' }),
  }),
});

const InvalidType = builder
  .objectRef<Refusal & { problems: SettingProblem[] }>('InvalidSettingsError')
  .implement({
    description: 'Some values are not valid, alone or together.',
    interfaces: [ErrorInterface],
    fields: (t) => ({
      problems: t.expose('problems', {
        type: [ProblemType],
        description: 'One for each setting at fault.',
      }),
    }),
  });

const Result = builder.unionType('SettingsResult', {
  description: 'The settings as they now are, or why nothing changed.',
  types: [SettingsType, InvalidType, ...ERROR_TYPES],
  resolveType: (result) => ('typename' in result ? result.typename : 'Settings'),
});

function resultOf(desk: Desk, change: () => Promise<void>) {
  return orRefusal(async () => {
    try {
      await change();
    } catch (error) {
      if (!(error instanceof InvalidSettingsError)) throw error;
      return { typename: InvalidType.name, message: error.message, problems: error.problems };
    }
    return describeSettings(desk);
  });
}

const Input = builder.inputType('SettingsUpdateInput', {
  description: 'What is left out stays.',
  fields: (t) => ({
    changes: t.field({
      type: [SettingChangeInput],
      required: true,
      description: 'At most one for each setting.',
    }),
  }),
});

builder.mutationField('settingsUpdate', (t) =>
  t.field({
    type: Result,
    description:
      'Saves overrides, all or none, for every server on this database. A key whose address changes is not sent until it is entered again. For the owner only.',
    args: { input: t.arg({ type: Input, required: true, description: 'The changes.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      resultOf(desk, () => updateSettings(desk, viewer, input.changes)),
  }),
);

builder.mutationField('settingsReset', (t) =>
  t.field({
    type: Result,
    description:
      "Removes overrides and their saved keys, so that the environment's values apply again. For the owner only.",
    args: { names: t.arg.stringList({ description: 'Default: all of them.' }) },
    resolve: (_root, { names }, { desk, viewer }) =>
      resultOf(desk, () => resetSettings(desk, viewer, names ?? null)),
  }),
);
