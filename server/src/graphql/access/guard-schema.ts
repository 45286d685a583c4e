import {
  defaultFieldResolver,
  getNamedType,
  GraphQLError,
  isObjectType,
  type GraphQLField,
  type GraphQLFieldResolver,
  type GraphQLSchema,
} from 'graphql';
import { objectionTo, type Rule } from '../../domain/access/rules.ts';
import type { Context } from '../context.ts';
import type { Refusal } from '../errors.ts';
import { LINK_RULES, type LinkRule } from './link-rules.ts';
import { checkingOwner } from './owner-check.ts';
import { isLink, leadsToPrivate, objectTypesOf } from './privacy.ts';
import { ROOT_RULES } from './root-rules.ts';

type Field = GraphQLField<unknown, Context>;
type Resolver = GraphQLFieldResolver<unknown, Context>;

function forbid(message: string): never {
  throw new GraphQLError(message, { extensions: { code: 'FORBIDDEN' } });
}

const asResult = (message: string): Refusal => ({ typename: 'RefusedError', message });
const unruled = (name: string) => `${name} has no access rule, so nobody may use it.`;

function underRule(
  resolve: Resolver,
  name: string,
  rule: Rule | undefined,
  refuse: (message: string) => unknown,
): Resolver {
  return (source, args, context, info) => {
    const objection = rule ? objectionTo(context.caller, rule, name) : unruled(name);
    return objection === null ? resolve(source, args, context, info) : refuse(objection);
  };
}

function guardRoot(schema: GraphQLSchema, root: string, field: Field): void {
  const { name, resolve = defaultFieldResolver, subscribe = defaultFieldResolver } = field;
  const rule = ROOT_RULES[root]?.[name];
  const results = objectTypesOf(schema, getNamedType(field.type));
  const typed = root === 'Mutation' && results.some((type) => type.name === 'RefusedError');
  if (root === 'Subscription') field.subscribe = underRule(subscribe, name, rule, forbid);
  else field.resolve = underRule(resolve, name, rule, typed ? asResult : forbid);
}

const isViewer = (user: unknown, { viewer }: Context) =>
  typeof user === 'object' && user !== null && 'id' in user && user.id === viewer.id;

function guardLink(field: Field, name: string, rule: LinkRule | undefined): void {
  const { resolve = defaultFieldResolver } = field;
  if (!rule) field.resolve = () => forbid(unruled(name));
  if (rule === 'SELF')
    field.resolve = (user, args, context, info) =>
      isViewer(user, context) ? resolve(user, args, context, info) : null;
}

/**
 * Puts the rules into the schema's own resolvers, so that no transport can go round them. Only root
 * fields and the ways into private data are wrapped: a scalar costs nothing more.
 */
export function guardSchema(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || type.name.startsWith('__')) continue;
    const root = type.name in ROOT_RULES;
    for (const field of Object.values<Field>(type.getFields())) {
      const name = `${type.name}.${field.name}`;
      const link = !root && isLink(schema, type, field);
      const entrance = root || link || field.name === 'nodes';
      if (entrance && leadsToPrivate(schema, field))
        field.resolve = checkingOwner(field.resolve ?? defaultFieldResolver, name);
      if (root) guardRoot(schema, type.name, field);
      else if (link || name in LINK_RULES) guardLink(field, name, LINK_RULES[name]);
    }
  }
  return schema;
}
