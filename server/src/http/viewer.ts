import type { User } from '../db/generated/prisma/client.ts';
import type { Profiles } from '../services/users/profiles.ts';

export const PROFILE_HEADER = 'candor-profile';
export const UNKNOWN_PROFILE = 'The profile must be owner or demo.';

/** Whom a request acts as, in both APIs. Null for a name that no request may take. */
export function profileNamed(profiles: Profiles, asked: unknown): User | null {
  const given = asked ?? 'owner';
  const name = typeof given === 'string' ? given.toUpperCase() : '';
  return name === 'OWNER' || name === 'DEMO' ? profiles[name] : null;
}
