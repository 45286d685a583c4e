import { createKey, MAX_ACTIVE_KEYS, revokeKey } from '../../services/accounts/api-keys.ts';
import { ScopeEnum } from '../access/access-enums.ts';
import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { keyOf } from '../global-id.ts';
import { ApiKeyType } from './api-key.ts';

const CreateInput = builder.inputType('ApiKeyCreateInput', {
  description: 'A new key.',
  fields: (t) => ({
    name: t.string({ required: true, description: 'What it is for.' }),
    scopes: t.field({
      type: [ScopeEnum],
      required: true,
      description: "Any of the viewer's role's. READ is always added.",
    }),
    expiresAt: t.field({ type: 'DateTime', description: 'In real time. Null: never.' }),
  }),
});

const RevokeInput = builder.inputType('ApiKeyRevokeInput', {
  description: 'The key to revoke.',
  fields: (t) => ({ id: t.id({ required: true, description: "One of the viewer's." }) }),
});

const CreationType = builder
  .objectRef<Awaited<ReturnType<typeof createKey>>>('ApiKeyCreation')
  .implement({
    description: 'A new key, which is shown only this once.',
    fields: (t) => ({
      secret: t.exposeString('secret', { description: 'Send it as `Authorization: Bearer …`.' }),
      apiKey: t.expose('apiKey', { type: ApiKeyType, description: 'What is kept of it.' }),
    }),
  });

const CreationResult = resultUnion(
  'ApiKeyCreationResult',
  CreationType,
  'The new key, or why there is none.',
);

const Result = resultUnion('ApiKeyResult', ApiKeyType, 'The key, or why nothing changed.');

builder.mutationFields((t) => ({
  apiKeyCreate: t.field({
    type: CreationResult,
    description: `Makes a key that acts as the viewer, who may have ${MAX_ACTIVE_KEYS} active ones.`,
    args: { input: t.arg({ type: CreateInput, required: true, description: 'The key.' }) },
    resolve: (_root, { input }, { desk, caller }) =>
      orRefusal(() => createKey(desk.prisma, caller, input)),
  }),
  apiKeyRevoke: t.field({
    type: Result,
    description: 'Stops a key for good, and ends its open subscriptions.',
    args: { input: t.arg({ type: RevokeInput, required: true, description: 'Which one.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => revokeKey(desk, viewer.id, keyOf('ApiKey', input.id))),
  }),
}));
