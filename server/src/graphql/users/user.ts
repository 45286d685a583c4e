import type { Profile } from '../../db/generated/prisma/enums.ts';
import { profiling } from '../../domain/coaching/profile.ts';
import { paced } from '../../ports/pace.ts';
import { builder } from '../builder.ts';
import { BehaviorType } from '../coaching/behavior.ts';
import { describedEnum } from '../enums.ts';

const ProfileEnum = describedEnum<Profile>('Profile', 'A user that needs no sign-in.', {
  OWNER: 'Whoever runs the server. The default.',
  DEMO: 'A trader with a simulated record. Send the header `Candor-Profile: demo` to act as them.',
  NEWSROOM: 'It owns the runs that scans start. No request can act as it.',
});

export const UserType = builder.prismaNode('User', {
  description: 'Someone who uses the desk.',
  id: { field: 'id' },
  nullable: true,
  fields: (t) => ({
    name: t.exposeString('name', { description: 'For display.' }),
    profile: t.expose('profile', {
      type: ProfileEnum,
      nullable: true,
      description: 'Null for any other user.',
    }),
    behavior: t.field({
      type: BehaviorType,
      nullable: true,
      description: 'Null for anyone but the viewer.',
      resolve: async ({ id }, _args, { desk, viewer }) =>
        id === viewer.id ? paced(profiling(await desk.records.read(id))) : null,
    }),
  }),
});

builder.queryField('viewer', (t) =>
  t.field({
    type: UserType,
    description: 'Who the request acts as.',
    resolve: (_root, _args, { viewer }) => viewer,
  }),
);
