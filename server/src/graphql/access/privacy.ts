import {
  getNamedType,
  isAbstractType,
  isObjectType,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
} from 'graphql';
import { TYPE_RULES } from './type-rules.ts';

type TypeRule = keyof typeof TYPE_RULES;

const KINDS: readonly TypeRule[] = ['PRIVATE', 'SHARED', 'PART'];
const OF_INTERFACE: Partial<Record<string, TypeRule>> = { Error: 'PART', RunEvent: 'SHARED' };

/** Undefined for a type that the table has missed. */
export function ruleOfType(type: GraphQLObjectType): TypeRule | undefined {
  const { nodes } = type.getFields();
  const listed = nodes && type.name.endsWith('Connection') ? getNamedType(nodes.type) : undefined;
  if (isObjectType(listed)) return ruleOfType(listed);
  return (
    KINDS.find((kind) => TYPE_RULES[kind].includes(type.name)) ??
    type
      .getInterfaces()
      .map(({ name }) => OF_INTERFACE[name])
      .find(Boolean)
  );
}

export function objectTypesOf(schema: GraphQLSchema, type: GraphQLNamedType) {
  if (isAbstractType(type)) return schema.getPossibleTypes(type);
  return isObjectType(type) ? [type] : [];
}

export const isPrivate = (type: GraphQLObjectType) => (ruleOfType(type) ?? 'PRIVATE') === 'PRIVATE';

/**
 * Most runs are one user's, though the newsroom's are everyone's. So a run counts as shared where a
 * link starts, and as private where one ends.
 */
export function leadsToPrivate(
  schema: GraphQLSchema,
  field: GraphQLField<unknown, never>,
): boolean {
  return objectTypesOf(schema, getNamedType(field.type)).some(
    (type) => isPrivate(type) || type.name === 'Run' || type.name === 'RunConnection',
  );
}

/** Whether the field needs a row in `LINK_RULES`. An event's way back to its own run does not. */
export function isLink(
  schema: GraphQLSchema,
  parent: GraphQLObjectType,
  field: GraphQLField<unknown, never>,
): boolean {
  if (isPrivate(parent) || parent.name === 'RunConnection') return false;
  const ofEvent = parent.getInterfaces().some(({ name }) => name === 'RunEvent');
  return !(ofEvent && field.name === 'run') && leadsToPrivate(schema, field);
}
