import { z } from 'zod';
import type { Api } from './api.ts';

const SETTING = 'name value isSet source overridden environmentValue editable problem';
const RESULT = `{ __typename ... on Error { message } ... on InvalidSettingsError { problems { name } } }`;

const groupsSchema = z.object({
  groups: z.array(z.object({ settings: z.array(z.looseObject({ name: z.string() })) })),
});
const resultSchema = z.looseObject({ __typename: z.string() });

export function settingsOf(api: Api) {
  async function all() {
    const reply = await api.query(`{ settings { groups { settings { ${SETTING} } } } }`);
    return groupsSchema.parse(reply).groups.flatMap(({ settings }) => settings);
  }
  async function attempt(values: Record<string, string | null>) {
    const changes = Object.entries(values).map(([name, value]) => ({ name, value }));
    const mutation = `mutation ($input: SettingsUpdateInput!) { settingsUpdate(input: $input) ${RESULT} }`;
    return resultSchema.parse(await api.query(mutation, { input: { changes } }));
  }
  return {
    all,
    read: async (name: string) => (await all()).find((setting) => setting.name === name),
    /** The mutation's result, whatever it is. */
    attempt,
    async save(values: Record<string, string | null>) {
      const result = await attempt(values);
      if ('message' in result) throw new Error(JSON.stringify(result));
    },
    reset: (names?: string[]) =>
      api.query(`mutation ($names: [String!]) { settingsReset(names: $names) ${RESULT} }`, {
        names,
      }),
    keeping: () => api.query('{ settings { secretStore secretStoreNote } }'),
  };
}
