import type { Setting } from '../../db/generated/prisma/client.ts';
import { withoutCredentials } from '../../settings/changes.ts';
import type { Field } from '../../settings/field.ts';
import { FIELDS, FIELDS_BY_NAME, GROUPS, type Group } from '../../settings/fields.ts';
import type { SettingState } from '../../settings/precedence.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Desk } from '../desk.ts';

/** All that may be shown of a setting. No secret gets this far. */
export interface SettingView extends Omit<SettingState, 'text'> {
  field: Field<unknown>;
  value: string | null;
  isSet: boolean;
  overridden: boolean;
  environmentValue: string | null;
  setInEnvironment: boolean;
}

export type GroupView = Omit<Group, 'fields'> & { settings: SettingView[] };

export interface SecretKeeping {
  store: 'KEYCHAIN' | 'DATABASE';
  note: string;
}

export interface SettingsView {
  groups: GroupView[];
  /** It asks the keychain, so only on request. */
  secretKeeping: () => Promise<SecretKeeping>;
}

function shown({ kind }: Field<unknown>, text: string | null): string | null {
  if (text === null || kind.input === 'SECRET') return null;
  if (kind.input === 'FLAG' || kind.input === 'CHOICE') return String(kind.schema.parse(text));
  return kind.input === 'URL' ? withoutCredentials(text) : text;
}

function viewOf(field: Field<unknown>, settings: Settings, environment: Settings): SettingView {
  const { text, source, problem } = settings.stateOf(field);
  const beneath = environment.stateOf(field);
  const setInEnvironment = beneath.source === 'ENVIRONMENT';
  return {
    field,
    source,
    problem,
    value: shown(field, text),
    isSet: text !== null,
    overridden: !field.fixed && settings.overrides.has(field.name),
    environmentValue: setInEnvironment ? shown(field, beneath.text) : null,
    setInEnvironment,
  };
}

function whyNoKeychain(settings: Settings): string {
  if (settings.get(FIELDS.databaseUrl) !== null) return 'every server on this Postgres needs them';
  return settings.get(FIELDS.useKeychain)
    ? 'no keychain was found'
    : `${FIELDS.useKeychain.name} is false`;
}

type Needs = Pick<Desk, 'settings' | 'savedSettings'>;

async function secretKeeping(
  { settings, savedSettings }: Needs,
  rows: Setting[],
): Promise<SecretKeeping> {
  const keychain = await savedSettings.secrets.keychain();
  if (!keychain) {
    const note = `Keys that you save here are kept unencrypted in the database, because ${whyNoKeychain(settings)}. Anyone who can read the database or a backup of it can read them.`;
    return { store: 'DATABASE', note };
  }
  const left = rows
    .filter(({ name, value }) => value && FIELDS_BY_NAME.get(name)?.kind.input === 'SECRET')
    .map(({ name }) => name);
  const older = ` Saved earlier, and unencrypted in the database until entered again: ${left.join(', ')}.`;
  const note = `Keys that you save here are kept in ${keychain.name}, not in the database.`;
  return { store: 'KEYCHAIN', note: left.length > 0 ? note + older : note };
}

export async function describeSettings(needs: Needs): Promise<SettingsView> {
  const { settings, savedSettings } = needs;
  const rows = await savedSettings.refreshWithSecrets();
  const environment = settings.under(new Map());
  let keeping: Promise<SecretKeeping> | undefined;
  return {
    groups: GROUPS.map(({ fields, ...group }) => ({
      ...group,
      settings: fields.map((field) => viewOf(field, settings, environment)),
    })),
    secretKeeping: () => (keeping ??= secretKeeping(needs, rows)),
  };
}
