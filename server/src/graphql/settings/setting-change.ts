import { MAX_VALUE_CHARACTERS } from '../../settings/changes.ts';
import { builder } from '../builder.ts';

export const SettingChangeInput = builder.inputType('SettingChangeInput', {
  description: 'A new value for one setting.',
  fields: (t) => ({
    name: t.string({ required: true, description: 'Such as `LLM_MODEL`.' }),
    value: t.string({
      description: `As it would be written in the environment, in at most ${MAX_VALUE_CHARACTERS} characters. Empty switches off what the environment sets. Null removes the override.`,
    }),
  }),
});
