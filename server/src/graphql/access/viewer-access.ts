import { builder } from '../builder.ts';
import { UserType } from '../users/user.ts';
import { RoleEnum, ScopeEnum } from './access-enums.ts';

builder.prismaObjectFields(UserType, (t) => ({
  role: t.expose('role', { type: RoleEnum, description: 'What they may do.' }),
  scopes: t.field({
    type: [ScopeEnum],
    nullable: true,
    description:
      "What this request may do: the role's scopes, narrowed by its API key. Null for anyone but the viewer.",
    resolve: (_user, _args, { caller }) => caller.scopes,
  }),
}));
