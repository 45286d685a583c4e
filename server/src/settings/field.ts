import type { ModelRole } from '../ports/language-model.ts';
import { loopbackUrl, type Kind } from './kinds.ts';

export interface Field<Value> {
  name: string;
  label: string;
  kind: Kind<Value>;
  about: string;
  default?: string;
  /** Why it comes only from the environment. Any other setting is read at each use. */
  fixed?: string;
  /** Where a key goes: to the first of these that is set, or else to its service's own address. */
  sentTo?: readonly Field<string>[];
  /** Other programs set it too, so a bad value in the environment is passed over. */
  shared?: true;
  role?: ModelRole;
}

export interface DefaultedField<Value> extends Field<Value> {
  default: string;
}

export type Fields = Record<string, Field<unknown>>;

export const NEEDS_RESTART = 'It is read once, when Candor starts.';
export const GUARDS_ADDRESSES = 'It decides what Candor may contact.';

export function standIn(name: string, service: string): Field<string> {
  return {
    name,
    label: `Stand-in for ${service}`,
    kind: loopbackUrl,
    about: `A loopback server that stands in for ${service}, for tests.`,
    fixed: GUARDS_ADDRESSES,
  };
}
