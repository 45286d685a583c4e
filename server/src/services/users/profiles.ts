import type { PrismaClient, Profile, User } from '../../db/generated/prisma/client.ts';

export type Profiles = Record<Profile, User>;

const BUILT_IN: Record<Profile, Pick<User, 'name' | 'role'>> = {
  OWNER: { name: 'Owner', role: 'OWNER' },
  DEMO: { name: 'Demo trader', role: 'MANAGER' },
  NEWSROOM: { name: 'Newsroom', role: 'MANAGER' },
};

/** The users that exist from the first start. */
export async function ensureProfiles(prisma: PrismaClient): Promise<Profiles> {
  const ensure = (profile: Profile) =>
    prisma.user.upsert({
      where: { profile },
      create: { profile, ...BUILT_IN[profile] },
      update: { profile },
    });
  return {
    OWNER: await ensure('OWNER'),
    DEMO: await ensure('DEMO'),
    NEWSROOM: await ensure('NEWSROOM'),
  };
}
