import { problemWith, type SettingProblem } from './changes.ts';
import { firstFailure } from './combinations.ts';
import type { Field } from './field.ts';
import { ALL_FIELDS, FIELDS } from './fields.ts';
import { Settings, type Environment } from './settings.ts';

export interface MendedEnvironment {
  /** One with which Candor can start. */
  environment: Environment;
  /** All that stops it from starting with the one given. */
  problems: SettingProblem[];
  /** The names of the settings that were taken out. */
  removed: Set<string>;
}

/** Takes out every bad setting, in a way that sends no key and no request where none would have gone. */
export function mendEnvironment(given: Environment): MendedEnvironment {
  const environment = { ...given };
  const problems: SettingProblem[] = [];
  const removed = new Set<string>();
  const isGiven = ({ name }: Field<unknown>) => Boolean(environment[name]?.trim());
  function remove(field: Field<unknown>): void {
    if (!isGiven(field)) return;
    removed.add(field.name);
    environment[field.name] = field === FIELDS.offline ? 'true' : undefined;
    for (const key of ALL_FIELDS)
      if (key.sentTo?.some(({ name }) => name === field.name)) remove(key);
  }

  const bad = ALL_FIELDS.filter((field) => {
    const text = given[field.name]?.trim();
    const message = text && !field.shared && problemWith(field, text);
    if (message) problems.push({ name: field.name, message });
    return message;
  });
  for (const field of bad) remove(field);

  for (;;) {
    const failure = firstFailure(new Settings(environment));
    if (!failure) return { environment, problems, removed };
    const { error, tiers } = failure;
    const culprits = tiers.map((tier) => tier.filter(isGiven)).find((tier) => tier.length > 0);
    if (!culprits) throw error;
    // A gap that the mending itself made is no problem of the user's.
    const isOwnGap = [FIELDS.offline, ...tiers.flat()].some(({ name }) => removed.has(name));
    const named = tiers.flat().find(({ name }) => error.message.includes(name));
    if (!isOwnGap) problems.push({ name: named?.name ?? 'Settings', message: error.message });
    for (const field of culprits) remove(field);
  }
}
