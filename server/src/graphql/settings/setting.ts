import type { SettingView } from '../../services/settings/describe-settings.ts';
import type { Input } from '../../settings/kinds.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';

const InputEnum = describedEnum<Input>('SettingInputKind', 'How a setting is entered.', {
  TEXT: 'One line of text.',
  SECRET: 'A key or a password, which is never returned.',
  URL: 'An address.',
  FLAG: '`true` or `false`.',
  NUMBER: 'A number.',
  CHOICE: 'One of its `choices`.',
});

const SourceEnum = describedEnum<SettingView['source']>(
  'SettingSource',
  'Where a value comes from.',
  {
    OVERRIDE: 'It was saved in the app, which beats the environment.',
    ENVIRONMENT: 'An environment variable or `.env`, which beats the default.',
    DEFAULT: 'Nothing sets it.',
  },
);

export const SettingType = builder.objectRef<SettingView>('Setting').implement({
  description: 'One setting, and the value that applies.',
  fields: (t) => ({
    name: t.string({
      description: 'Its environment variable.',
      resolve: ({ field }) => field.name,
    }),
    label: t.string({
      description: 'Its name within its group and role.',
      resolve: ({ field }) => field.label,
    }),
    about: t.string({ description: 'What it does.', resolve: ({ field }) => field.about }),
    role: t.string({
      nullable: true,
      description: 'The one model role that it is for, such as `analyst`.',
      resolve: ({ field }) => field.role,
    }),
    input: t.field({
      type: InputEnum,
      description: 'How it is entered.',
      resolve: ({ field }) => field.kind.input ?? 'TEXT',
    }),
    choices: t.stringList({
      description: 'Empty unless it is a CHOICE.',
      resolve: ({ field }) => field.kind.choices ?? [],
    }),
    expects: t.string({
      description: 'What a valid value is, to follow "Set it to".',
      resolve: ({ field }) => field.kind.expects,
    }),
    value: t.exposeString('value', {
      nullable: true,
      description:
        'What applies. Null if unset, and for a SECRET. A URL lacks any password and query.',
    }),
    isSet: t.exposeBoolean('isSet', { description: 'A value applies, shown or not.' }),
    source: t.expose('source', { type: SourceEnum, description: 'Where that value comes from.' }),
    overridden: t.exposeBoolean('overridden', {
      description: 'An override is saved, in use or not, which a reset would remove.',
    }),
    defaultValue: t.string({
      nullable: true,
      description: 'What applies when nothing sets it.',
      resolve: ({ field }) => field.default,
    }),
    environmentValue: t.exposeString('environmentValue', {
      nullable: true,
      description: 'What the environment sets, hidden in the same way as `value`.',
    }),
    setInEnvironment: t.exposeBoolean('setInEnvironment', {
      description: 'The environment sets it, shown or not.',
    }),
    editable: t.boolean({
      description: 'It can be overridden, with no restart.',
      resolve: ({ field }) => !field.fixed,
    }),
    fixedBecause: t.string({
      nullable: true,
      description: 'Why it comes only from the environment; null if it is editable.',
      resolve: ({ field }) => field.fixed,
    }),
    problem: t.exposeString('problem', {
      nullable: true,
      description: 'Why a value that was given for it is not in use.',
    }),
  }),
});
