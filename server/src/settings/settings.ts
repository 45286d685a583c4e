import { SetupError } from '../domain/failures/setup-error.ts';
import { ALL_FIELDS, type DefaultedField, type Field } from './fields.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

/** Ask at the moment of use, and keep no copy. */
export class Settings {
  readonly #environment: Environment;

  /** Throws `SetupError` for the first bad setting. */
  constructor(environment: Environment) {
    this.#environment = environment;
    for (const field of ALL_FIELDS) this.get(field);
  }

  get<Value>(field: DefaultedField<Value>): Value;
  get<Value>(field: Field<Value>): Value | null;
  get<Value>(field: Field<Value> & { default?: string }): Value | null {
    const text = this.#environment[field.name]?.trim() || field.default;
    if (text === undefined) return null;
    const { schema, expects, secret } = field.kind;
    const parsed = schema.safeParse(text);
    if (parsed.success) return parsed.data;
    const given = secret ? 'is not valid' : `cannot be ${JSON.stringify(text)}`;
    throw new SetupError(`${field.name} ${given}. Set it to ${expects}.`);
  }
}
