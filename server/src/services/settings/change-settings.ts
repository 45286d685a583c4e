import type { Transaction } from '../../db/database.ts';
import type { Setting, User } from '../../db/generated/prisma/client.ts';
import { underLock } from '../../db/locks.ts';
import { readSettingRows, replaceSettingRows } from '../../db/settings/setting-rows.ts';
import { InvalidSettingsError, type SettingChange } from '../../settings/changes.ts';
import { fitted } from '../../settings/combinations.ts';
import { ALL_FIELDS, FIELDS_BY_NAME } from '../../settings/fields.ts';
import { SCHEDULE_FIELDS } from '../../settings/run-fields.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Desk } from '../desk.ts';
import { announceNewsroom } from '../newsroom/announce.ts';
import { requireOwner } from '../users/require-owner.ts';
import { refuseStrandingOrders } from './alpaca-change.ts';
import { entriesOf } from './secrets.ts';

export type SaveNeeds = Pick<Desk, 'prisma' | 'savedSettings' | 'practice'>;
type SettingsNeeds = SaveNeeds & Pick<Desk, 'trading'>;

const EDITABLE_NAMES = ALL_FIELDS.filter(({ fixed }) => !fixed).map(({ name }) => name);
const SCHEDULE_NAMES = Object.values(SCHEDULE_FIELDS).map(({ name }) => name);

/** Judges the changes as a whole. What was set aside before does not hold up a change to something else. */
function judged(saved: Settings, changes: readonly SettingChange[]) {
  const before = fitted(saved);
  const after = fitted(saved.with(changes));
  const changed = (name: string) => changes.some((change) => change.name === name);
  const problems = [...after.setAside]
    .filter(([name]) => changed(name) || !before.setAside.has(name))
    .map(([name, message]) => ({ name, message }));
  if (problems.length > 0) throw new InvalidSettingsError(problems);
  return { before: before.settings, after: after.settings };
}

function rowsOf({ overrides }: Settings, names: string[], entries: Map<string, string>): Setting[] {
  return names.flatMap((name) => {
    const override = overrides.get(name);
    if (!override) return [];
    const keychainEntry = entries.get(name) ?? null;
    const value = keychainEntry === null ? override.text : null;
    return [{ name, value, keychainEntry, address: override.address }];
  });
}

/** All or nothing, along with whatever `alongside` writes. It applies in this process on return. */
export async function saveSettings<Result>(
  { prisma, savedSettings, practice }: SaveNeeds,
  changes: readonly SettingChange[],
  alongside: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  const { secrets } = savedSettings;
  const names = changes.map(({ name }) => name);
  // Judged here too, so that a refusal never reaches the keychain.
  const planned = judged(savedSettings.settingsOf(await savedSettings.refresh()), changes).after;
  const entered = new Map<string, string>();
  for (const [name, { text }] of planned.overrides) {
    const isSecret = FIELDS_BY_NAME.get(name)?.kind.input === 'SECRET';
    if (text && isSecret && names.includes(name)) entered.set(name, text);
  }
  const entries = await secrets.store(entered);

  const { replaced, result } = await underLock(prisma, 'settings', async (transaction) => {
    const rows = await readSettingRows(transaction);
    const { before, after } = judged(savedSettings.settingsOf(rows), changes);
    // A key is for the address that its sender saw, not for one that was saved meanwhile.
    for (const name of entered.keys()) {
      if (after.overrides.get(name)?.address === planned.overrides.get(name)?.address) continue;
      const message = `The address for ${name} has just been changed. Check it, and save again.`;
      throw new InvalidSettingsError([{ name, message }]);
    }
    await refuseStrandingOrders(transaction, practice?.id ?? null, { before, after });
    if (names.length > 0)
      await replaceSettingRows(transaction, names, rowsOf(after, names, entries));
    return {
      replaced: rows.filter(({ name }) => names.includes(name)),
      result: await alongside(transaction),
    };
  }).catch(async (error: unknown) => {
    await secrets.discard([...entries.values()]);
    throw error;
  });
  await savedSettings.refresh();
  await secrets.discard(entriesOf(replaced));
  return result;
}

export async function updateSettings(
  needs: SettingsNeeds,
  user: User,
  changes: readonly SettingChange[],
): Promise<void> {
  requireOwner(user, 'change settings');
  const save = () =>
    saveSettings(needs, changes, async (transaction) => {
      if (changes.some(({ name }) => SCHEDULE_NAMES.includes(name)))
        await announceNewsroom(transaction);
    });
  // Between two of the owner's orders, so that none is judged on one account and sent to another.
  const ofBroker = changes.some(({ name }) => name.startsWith('ALPACA_'));
  await (ofBroker ? needs.trading.turns.take(user.id, save) : save());
}

/** Removes the overrides that are named, or with null all of them. */
export async function resetSettings(
  needs: SettingsNeeds,
  user: User,
  names: readonly string[] | null,
): Promise<void> {
  const removals = (names ?? EDITABLE_NAMES).map((name) => ({ name, value: null }));
  await updateSettings(needs, user, removals);
  // Those of another version, which no change can name.
  if (names === null)
    await needs.prisma.setting.deleteMany({ where: { name: { notIn: EDITABLE_NAMES } } });
}
