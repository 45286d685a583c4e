import { RefusedError } from '../failures/refusals.ts';
import { SCOPES_OF_ROLE, type Role, type Scope } from './scopes.ts';

/**
 * What a request needs. Beside the scopes, of which only the owner has ADMIN:
 * - NO_KEY: any user in person. A leaked key must not make keys, or take or erase its user's data.
 * - ADMIN_NO_KEY: the owner in person.
 * - ADMIN_OR_LOCAL: with no sign-in the demo trader is the operator too, and keeps these.
 */
export type Rule = Scope | 'NO_KEY' | 'ADMIN_NO_KEY' | 'ADMIN_OR_LOCAL';

export interface Asker {
  viewer: { role: Role };
  via: 'LOCAL' | 'SESSION' | 'KEY';
  scopes: readonly Scope[];
}

function scopeOf(rule: Rule, { via }: Asker): Scope {
  if (rule === 'NO_KEY') return 'READ';
  if (rule === 'ADMIN_NO_KEY') return 'ADMIN';
  if (rule === 'ADMIN_OR_LOCAL') return via === 'LOCAL' ? 'READ' : 'ADMIN';
  return rule;
}

/** Why `what` is closed to the asker, in words for them; null when it is open. */
export function objectionTo(asker: Asker, rule: Rule, what: string): string | null {
  const scope = scopeOf(rule, asker);
  const { role } = asker.viewer;
  if (!SCOPES_OF_ROLE[role].includes(scope))
    return scope === 'ADMIN'
      ? `Only the owner may use ${what}.`
      : `The role ${role.toLowerCase()} may not use ${what}, which needs the scope ${scope}.`;
  if (asker.via === 'KEY' && (rule === 'NO_KEY' || rule === 'ADMIN_NO_KEY'))
    return `No API key may use ${what}. Sign in to the app instead.`;
  return asker.scopes.includes(scope)
    ? null
    : `This API key may not use ${what}, which needs the scope ${scope}.`;
}

export const allows = (asker: Asker, rule: Rule) => objectionTo(asker, rule, '') === null;

export function requireRule(asker: Asker, rule: Rule, what: string): void {
  const objection = objectionTo(asker, rule, what);
  if (objection !== null) throw new RefusedError(objection);
}
