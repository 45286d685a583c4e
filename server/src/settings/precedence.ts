// An override beats the environment, which beats the default. A key counts only at the address that it was given for.
import { createHash } from 'node:crypto';
import { problemWith } from './changes.ts';
import type { Field } from './field.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Override {
  /** Empty switches off what the environment sets. Null is a secret that cannot be read now. */
  text: string | null;
  /** For a key, `addressOf` it when it was entered. */
  address: string | null;
  /** Why it cannot be used. */
  problem?: string;
}

export type Overrides = ReadonlyMap<string, Override>;

export interface SettingState {
  text: string | null;
  source: 'OVERRIDE' | 'ENVIRONMENT' | 'DEFAULT';
  /** Why a value that was given for it is not in use. */
  problem: string | null;
}

const NONE: Overrides = new Map();

/** Where the key would go now. A hash, since an address in the environment may hold a password. */
export function addressOf(
  { sentTo }: Field<unknown>,
  environment: Environment,
  overrides: Overrides,
): string | null {
  if (!sentTo) return null;
  const url = sentTo.map((field) => stateOf(field, environment, overrides).text).find(Boolean);
  const address = url ? new URL(url).href.replace(/\/+$/, '') : '';
  return createHash('sha256').update(address).digest('hex');
}

function fromEnvironment(
  field: Field<unknown>,
  environment: Environment,
  overrides: Overrides,
): SettingState {
  const text = environment[field.name]?.trim();
  const unset = { text: field.default ?? null, source: 'DEFAULT' } as const;
  if (!text) return { ...unset, problem: null };
  const moved = addressOf(field, environment, overrides) !== addressOf(field, environment, NONE);
  const problem = moved
    ? `The environment's ${field.name} is for another address, so it is not sent. Enter a key for this one, if it needs any.`
    : field.shared && problemWith(field, text);
  return problem ? { ...unset, problem } : { text, source: 'ENVIRONMENT', problem: null };
}

export function stateOf(
  field: Field<unknown>,
  environment: Environment,
  overrides: Overrides,
): SettingState {
  const beneath = fromEnvironment(field, environment, overrides);
  const override = field.fixed ? undefined : overrides.get(field.name);
  if (!override) return beneath;
  const { text, address } = override;
  if (text === '' && !override.problem)
    return { text: field.default ?? null, source: 'OVERRIDE', problem: null };
  // The environment's key may be of another account, so it does not step in for a locked one.
  if (text === null) return { text, source: 'OVERRIDE', problem: override.problem ?? null };
  const problem =
    override.problem ??
    (address === addressOf(field, environment, overrides)
      ? problemWith(field, text)
      : `The saved ${field.name} was entered for another address, so it is not sent. Enter it again.`);
  return problem ? { ...beneath, problem } : { text, source: 'OVERRIDE', problem: null };
}
