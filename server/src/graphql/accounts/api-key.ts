import type { ApiKey } from '../../db/generated/prisma/client.ts';
import { listKeys, statusOf } from '../../services/accounts/api-keys.ts';
import { ScopeEnum } from '../access/access-enums.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';
import { encodeGlobalID } from '../global-id.ts';

const StatusEnum = describedEnum('ApiKeyStatus', 'Whether a key still works.', {
  ACTIVE: 'It does.',
  EXPIRED: 'Its expiry has passed.',
  REVOKED: 'Its user has revoked it.',
});

export const ApiKeyType = builder.objectRef<ApiKey>('ApiKey').implement({
  description: 'What lets a program act as a user. The key itself is not stored.',
  fields: (t) => ({
    id: t.id({
      description: 'For `apiKeyRevoke`.',
      resolve: ({ id }) => encodeGlobalID('ApiKey', id),
    }),
    name: t.exposeString('name', { description: 'What it is for.' }),
    prefix: t.exposeString('prefix', { description: "The key's first characters, to tell it by." }),
    scopes: t.expose('scopes', {
      type: [ScopeEnum],
      description: "What it may do, as far as its user's present role allows.",
    }),
    status: t.field({ type: StatusEnum, description: 'Whether it works.', resolve: statusOf }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was made.' }),
    expiresAt: t.expose('expiresAt', {
      type: 'DateTime',
      nullable: true,
      description: 'Null if it never expires.',
    }),
    lastUsedAt: t.expose('lastUsedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'Its last request, to within a minute. Null if it has made none.',
    }),
    revokedAt: t.expose('revokedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'Null unless it was revoked.',
    }),
  }),
});

builder.queryField('apiKeys', (t) =>
  t.field({
    type: [ApiKeyType],
    description: "The viewer's, newest first, with those that lately expired or were revoked.",
    resolve: (_root, _args, { desk, viewer }) => listKeys(desk.prisma, viewer.id),
  }),
);
