import { InvalidInputError } from '../domain/failures/refusals.ts';
import type { Field } from './field.ts';
import { ALL_FIELDS, FIELDS_BY_NAME } from './fields.ts';

export const MAX_VALUE_CHARACTERS = 2000;

export interface SettingChange {
  name: string;
  /** Empty switches off what the environment sets. Null removes the override. */
  value?: string | null | undefined;
}

export interface SettingProblem {
  name: string;
  message: string;
}

export class InvalidSettingsError extends InvalidInputError {
  readonly problems: SettingProblem[];

  constructor(problems: SettingProblem[]) {
    super([...new Set(problems.map(({ message }) => message))].join(' '));
    this.problems = problems;
  }
}

export function complaintAbout({ name, kind }: Field<unknown>, text: string): string {
  const given = kind.secret ? 'is not valid' : `cannot be ${JSON.stringify(text)}`;
  return `${name} ${given}. Set it to ${kind.expects}.`;
}

/** Null if the text is a value of the field. */
export function problemWith(field: Field<unknown>, text: string): string | null {
  return field.kind.schema.safeParse(text).success ? null : complaintAbout(field, text);
}

/** An address is stored and shown as plain text, so these parts of it could give a password away. */
export function withoutCredentials(address: string): string {
  const { username, password, search, hash, origin, pathname } = new URL(address);
  return username || password || search || hash ? origin + pathname : address;
}

function problemWithChange(name: string, text: string | null): string | null {
  const field = FIELDS_BY_NAME.get(name);
  if (!field) return `There is no setting called ${JSON.stringify(name.slice(0, 60))}.`;
  if (field.fixed) return `${name} comes only from the environment. ${field.fixed}`;
  if (!text) return null;
  if (text.length > MAX_VALUE_CHARACTERS)
    return `${name} can have at most ${MAX_VALUE_CHARACTERS} characters.`;
  if (/[\p{Cc}\p{Cs}]/u.test(text)) return `${name} must be one line of plain text.`;
  const problem = problemWith(field, text);
  if (problem || field.kind.input !== 'URL' || withoutCredentials(text) === text) return problem;
  return `${name} cannot hold a user name, a password, a ? or a #. A key has a setting of its own.`;
}

/** Each changed field with its trimmed text. Throws `InvalidSettingsError` with every bad one. */
export function readChanges(changes: readonly SettingChange[]): Map<Field<unknown>, string | null> {
  if (changes.length > ALL_FIELDS.length)
    throw new InvalidInputError(`There are only ${ALL_FIELDS.length} settings to change.`);
  const texts = new Map<Field<unknown>, string | null>();
  const problems: SettingProblem[] = [];
  for (const { name, value } of changes) {
    const [field, text] = [FIELDS_BY_NAME.get(name), value?.trim() ?? null];
    const message =
      field && texts.has(field) ? `${name} is given twice.` : problemWithChange(name, text);
    if (message) problems.push({ name: name.slice(0, 60), message });
    else if (field) texts.set(field, text);
  }
  if (problems.length > 0) throw new InvalidSettingsError(problems);
  return texts;
}
