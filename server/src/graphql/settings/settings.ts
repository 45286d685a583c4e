import { allows } from '../../domain/access/rules.ts';
import {
  describeSettings,
  type GroupView,
  type SecretKeeping,
  type SettingsView,
} from '../../services/settings/describe-settings.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';
import { SettingType } from './setting.ts';

const StoreEnum = describedEnum<SecretKeeping['store']>(
  'SecretStore',
  'Where saved keys are kept.',
  {
    KEYCHAIN: "In the operating system's keychain.",
    DATABASE: 'Unencrypted, in the database.',
  },
);

const GroupType = builder.objectRef<GroupView>('SettingGroup').implement({
  description: 'The settings of one topic.',
  fields: (t) => ({
    key: t.exposeString('key', { description: 'Such as `models` or `risk`.' }),
    label: t.exposeString('label', { description: 'Its heading.' }),
    about: t.exposeString('about', { description: 'What it covers.' }),
    settings: t.expose('settings', { type: [SettingType], description: 'In reading order.' }),
  }),
});

export const SettingsType = builder.objectRef<SettingsView>('Settings').implement({
  description: 'Every setting of this server. Overrides are shared by all servers on its database.',
  fields: (t) => ({
    groups: t.expose('groups', { type: [GroupType], description: 'In reading order.' }),
    canChange: t.boolean({
      description: 'The viewer may change settings, which only the owner may.',
      resolve: (_view, _args, { caller }) => allows(caller, 'ADMIN'),
    }),
    secretStore: t.field({
      type: StoreEnum,
      description: 'Where a key that is saved now goes.',
      resolve: async ({ secretKeeping }) => (await secretKeeping()).store,
    }),
    secretStoreNote: t.string({
      description: 'How keys are kept and why, in words for a user.',
      resolve: async ({ secretKeeping }) => (await secretKeeping()).note,
    }),
  }),
});

builder.queryField('settings', (t) =>
  t.field({
    type: SettingsType,
    description:
      'Every setting, with its value and where that comes from. No secret is returned. With sign-in on, it needs the scope ADMIN.',
    resolve: (_root, _args, { desk }) => describeSettings(desk),
  }),
);
