import type { PrismaClient, Profile, User } from '../../db/generated/prisma/client.ts';

export type Profiles = Record<Profile, User>;

const NAMES: Record<Profile, string> = {
  OWNER: 'Owner',
  DEMO: 'Demo trader',
  NEWSROOM: 'Newsroom',
};

/** The users that exist from the first start. */
export async function ensureProfiles(prisma: PrismaClient): Promise<Profiles> {
  const ensure = (profile: Profile) =>
    prisma.user.upsert({
      where: { profile },
      create: { profile, name: NAMES[profile] },
      update: { profile },
    });
  return {
    OWNER: await ensure('OWNER'),
    DEMO: await ensure('DEMO'),
    NEWSROOM: await ensure('NEWSROOM'),
  };
}
