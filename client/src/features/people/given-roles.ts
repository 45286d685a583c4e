/** There is one owner. */
export const GIVEN_ROLES = ['MANAGER', 'TRADER', 'ANALYST'] as const;

export const roleNamed = (name: string) => GIVEN_ROLES.find((role) => role === name) ?? 'ANALYST';
