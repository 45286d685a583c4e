/** What a role allows and an API key can be narrowed to. */
const SCOPES = ['READ', 'RESEARCH', 'TRADE', 'JOURNAL', 'NEWSROOM', 'WEBHOOKS', 'ADMIN'] as const;
export type Scope = (typeof SCOPES)[number];

const ROLES = ['OWNER', 'MANAGER', 'TRADER', 'ANALYST'] as const;
export type Role = (typeof ROLES)[number];

export const SCOPES_OF_ROLE: Record<Role, readonly Scope[]> = {
  OWNER: SCOPES,
  MANAGER: ['READ', 'RESEARCH', 'TRADE', 'JOURNAL', 'NEWSROOM', 'WEBHOOKS'],
  TRADER: ['READ', 'RESEARCH', 'TRADE', 'JOURNAL', 'WEBHOOKS'],
  ANALYST: ['READ', 'WEBHOOKS'],
};

/**
 * A key never allows more than its user's present role. Every key reads, since the result of any
 * mutation leads to the rest of its user's data.
 */
export function scopesOf(role: Role, ofKey: readonly Scope[] = SCOPES): Scope[] {
  return SCOPES_OF_ROLE[role].filter((scope) => scope === 'READ' || ofKey.includes(scope));
}

export const rolesWith = (scope: Scope): Role[] =>
  ROLES.filter((role) => SCOPES_OF_ROLE[role].includes(scope));
