import { SetupError } from '../domain/failures/setup-error.ts';
import { complaintAbout, problemWith, readChanges, type SettingChange } from './changes.ts';
import type { DefaultedField, Field } from './field.ts';
import { ALL_FIELDS } from './fields.ts';
import {
  addressOf,
  stateOf,
  type Environment,
  type Overrides,
  type SettingState,
} from './precedence.ts';

export type { Environment };

/** Ask at the moment of use, and keep no copy. */
export class Settings {
  readonly #environment: Environment;
  #overrides: Overrides;
  readonly #states = new Map<string, SettingState>();

  /** Throws `SetupError` for the first bad setting in the environment. */
  constructor(environment: Environment, overrides?: Overrides) {
    this.#environment = environment;
    this.#overrides = overrides ?? new Map();
    if (overrides) return; // Made from another, which has checked the environment.
    for (const field of ALL_FIELDS) {
      const text = environment[field.name]?.trim();
      const problem = text && !field.shared && problemWith(field, text);
      if (problem) throw new SetupError(problem);
    }
  }

  get<Value>(field: DefaultedField<Value>): Value;
  get<Value>(field: Field<Value>): Value | null;
  get<Value>(field: Field<Value>): Value | null {
    const { text } = this.stateOf(field);
    if (text === null) return null;
    const parsed = field.kind.schema.safeParse(text);
    if (parsed.success) return parsed.data;
    throw new SetupError(complaintAbout(field, text)); // Such as a folder that has gone since.
  }

  stateOf(field: Field<unknown>): SettingState {
    const state =
      this.#states.get(field.name) ?? stateOf(field, this.#environment, this.#overrides);
    this.#states.set(field.name, state);
    return state;
  }

  get overrides(): Overrides {
    return this.#overrides;
  }

  /** The same environment under other overrides. */
  under(overrides: Overrides): Settings {
    return new Settings(this.#environment, overrides);
  }

  /** How things would stand after the changes, which are not saved. Throws `InvalidSettingsError` for a bad value. */
  with(changes: readonly SettingChange[]): Settings {
    const texts = readChanges(changes);
    const overrides = new Map(this.#overrides);
    for (const [{ name }, text] of texts) {
      if (text === null) overrides.delete(name);
      else overrides.set(name, { text, address: null });
    }
    // Last, since a key is entered for the address that comes with it.
    for (const [field, text] of texts) {
      const address = addressOf(field, this.#environment, overrides);
      if (text) overrides.set(field.name, { text, address });
    }
    return this.under(overrides);
  }

  /** For the one service that follows what is saved. */
  adopt(overrides: Overrides): void {
    this.#overrides = overrides;
    this.#states.clear();
  }
}
