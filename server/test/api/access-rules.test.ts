import { buildSchema, graphql, subscribe, parse } from 'graphql';
import { expect, test } from 'vitest';
import { OWNED_TABLES } from '../../src/db/access/owned-tables.ts';
import { allows } from '../../src/domain/access/rules.ts';
import { scopesOf, type Role } from '../../src/domain/access/scopes.ts';
import { guardSchema } from '../../src/graphql/access/guard-schema.ts';
import { LINK_RULES } from '../../src/graphql/access/link-rules.ts';
import { isLink, ruleOfType } from '../../src/graphql/access/privacy.ts';
import { ROOT_RULES } from '../../src/graphql/access/root-rules.ts';
import { TYPE_RULES } from '../../src/graphql/access/type-rules.ts';
import { schema } from '../../src/graphql/schema.ts';
import { TOOLS } from '../../src/mcp/tools.ts';
import { fieldsOf, OBJECT_TYPES } from '../support/access/operations.ts';
import { MODELS } from '../support/access/stored-rows.ts';

const callerOf = (role: Role, via: 'SESSION' | 'KEY' = 'SESSION') => ({
  viewer: { id: 'me', role },
  via,
  scopes: scopesOf(role),
});
const ROOTS = Object.values(ROOT_RULES).flatMap((rules) => Object.entries(rules));

test('every root field has a rule, and every rule a field', () => {
  for (const type of [
    schema.getQueryType(),
    schema.getMutationType(),
    schema.getSubscriptionType(),
  ])
    expect(Object.keys(ROOT_RULES[type?.name ?? ''] ?? {}).toSorted()).toEqual(
      fieldsOf(type)
        .map(({ name }) => name)
        .toSorted(),
    );
});

test('every object type has one rule, and every rule a type', () => {
  expect(OBJECT_TYPES.filter((type) => !ruleOfType(type)).map(String)).toEqual([]);
  const listed = Object.values(TYPE_RULES).flat();
  expect(
    listed.filter((name, index) => !schema.getType(name) || listed.indexOf(name) < index),
  ).toEqual([]);
});

test('every way from shared to private data has a rule', () => {
  const fields = OBJECT_TYPES.flatMap((type) =>
    fieldsOf(type).map((field) => ({
      name: `${type.name}.${field.name}`,
      link: isLink(schema, type, field),
    })),
  );
  expect(fields.filter(({ name, link }) => link && !(name in LINK_RULES))).toEqual([]);
  expect(
    Object.keys(LINK_RULES).filter((rule) => !fields.some(({ name }) => name === rule)),
  ).toEqual([]);
});

test('the rules give each role what the manual says', () => {
  const closedTo = (caller: ReturnType<typeof callerOf>) =>
    ROOTS.filter(([, rule]) => !allows(caller, rule)).map(([name]) => name);
  expect(closedTo(callerOf('OWNER'))).toEqual([]);
  const OWNERS =
    /^(settings|service|modelList|clockAdvance|usageByUser|invitation|users$|userUpdate|userRemove)/;
  const NEWSROOMS = /^(coverage|draft|fact|newsroom|persona|scan)/;
  const IN_PERSON = /^(apiKey|password|viewerUpdate|invitation|user)/;
  const mutations = Object.keys(ROOT_RULES.Mutation ?? {});
  const named = (is: (name: string) => boolean) => ROOTS.map(([name]) => name).filter(is);
  expect(closedTo(callerOf('MANAGER'))).toEqual(named((name) => OWNERS.test(name)));
  expect(closedTo(callerOf('TRADER'))).toEqual(
    named((name) => OWNERS.test(name) || (mutations.includes(name) && NEWSROOMS.test(name))),
  );
  expect(closedTo(callerOf('ANALYST'))).toEqual(
    named(
      (name) =>
        OWNERS.test(name) ||
        (mutations.includes(name) && !IN_PERSON.test(name) && !name.startsWith('webhook')),
    ),
  );
  expect(closedTo(callerOf('OWNER', 'KEY'))).toEqual(named((name) => IN_PERSON.test(name)));
  const writing = TOOLS.filter(({ annotations }) => !annotations.readOnlyHint);
  expect(TOOLS.filter(({ scope }) => scope !== 'READ')).toEqual(writing);
});

test("a field with no rule is refused to the owner too, and another's row is never returned", async () => {
  const guarded = guardSchema(
    buildSchema(`type Query { added: Int moves: Move trades: [Trade] } type Subscription { added: Int }
      type Move { added: Trade } type Trade { note: String }`),
  );
  const request = {
    schema: guarded,
    contextValue: { caller: callerOf('OWNER'), viewer: { id: 'me' } },
    rootValue: { added: 1, moves: { added: {} }, trades: async () => [{ ownerId: 'another' }] },
  };
  const forbidden = { extensions: { code: 'FORBIDDEN' } };
  expect(
    await graphql({ ...request, source: '{ added moves { added { note } } trades { note } }' }),
  ).toMatchObject({
    data: { added: null, moves: { added: null }, trades: null },
    errors: [forbidden, forbidden, { message: "Query.trades read another user's row" }],
  });
  expect(await subscribe({ ...request, document: parse('subscription { added }') })).toMatchObject({
    errors: [forbidden],
  });
});

test("every table that holds a user's rows is listed for export and erasure", () => {
  const isOwned = (name: string): boolean => {
    const { body = '', parents = [] } = MODELS.find((model) => model.name === name) ?? {};
    return (
      name === 'User' ||
      /^ +(ownerId|userId) /m.test(body) ||
      parents.some(
        ({ model, required, cascades }) =>
          model !== name && (required || cascades) && isOwned(model),
      )
    );
  };
  const isSigned = ({ parents }: (typeof MODELS)[number]) =>
    parents.some(({ model }) => model === 'User');
  const tables = Object.entries(OWNED_TABLES);
  expect(tables.map(([name]) => name).toSorted()).toEqual(
    MODELS.filter((model) => isOwned(model.name) || isSigned(model))
      .map(({ name }) => name)
      .toSorted(),
  );
  expect(tables.filter(([name, { erase }]) => (erase === 'UNSIGN') === isOwned(name))).toEqual([]);
});
