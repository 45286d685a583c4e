import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isInterfaceType,
  isLeafType,
  isListType,
  isObjectType,
  isRequiredArgument,
  type GraphQLField,
  type GraphQLInputType,
  type GraphQLNamedType,
  type GraphQLObjectType,
} from 'graphql';
import {
  isPrivate,
  leadsToPrivate,
  objectTypesOf,
  ruleOfType,
} from '../../../src/graphql/access/privacy.ts';
import { schema } from '../../../src/graphql/schema.ts';
import { FOLDER_STORY } from '../market-folder.ts';

export type Field = GraphQLField<unknown, never>;
/** By node type, the id of one of a user's. */
export type Ids = Record<string, string>;

export const fieldsOf = (type: GraphQLObjectType | null | undefined): Field[] =>
  Object.values(type?.getFields() ?? {});

export const OBJECT_TYPES = Object.values(schema.getTypeMap())
  .filter(isObjectType)
  .filter(({ name }) => !/^(__|Query$|Mutation$|Subscription$)/.test(name));

export const NODE_TYPES = OBJECT_TYPES.filter((type) =>
  type.getInterfaces().some(({ name }) => name === 'Node'),
);

/** What an `id` or `ids` names, by the start of its root field's name. The first match counts. */
const NAMED_BY_ID = Object.entries({
  apiKey: 'ApiKey',
  autopilotSession: 'AutopilotSession',
  backtestDecision: 'BacktestDecision',
  backtest: 'Backtest',
  draft: 'Draft',
  fact: 'AddedFact',
  invitation: 'Invitation',
  memory: 'Memory',
  node: 'User',
  orderWarning: 'OrderWarning',
  order: 'Order',
  run: 'Run',
  scan: 'Scan',
  thesisAlert: 'ThesisAlert',
  tradesImport: 'TradeImport',
  trade: 'Trade',
  user: 'User',
  webhookRedeliver: 'WebhookDelivery',
  webhook: 'Webhook',
});

/** Where the first value of its type would be refused as malformed. */
const BY_NAME: Record<string, string> = {
  symbol: '"ZETA"',
  symbols: '["ZETA"]',
  query: '"mortgage"',
  from: '"2024-06-03"',
  to: `"${FOLDER_STORY.lastDay}"`,
};
const BY_TYPE: Record<string, string> = {
  Boolean: 'true',
  Date: `"${FOLDER_STORY.earningsDay}"`,
  Decimal: '"1"',
  File: '"none"',
  Float: '0.5',
  Int: '1',
  String: '"text"',
};
/** Optional, but an order needs a size. */
const ALSO_GIVEN = ['orderPlace.quantity', 'orderPreview.quantity'];

function targetOf(root: string, name: string): string {
  const named = /^(\w)(\w*)Ids?$/.exec(name);
  const target = named
    ? `${named[1]?.toUpperCase()}${named[2]}`.replace(/^Import$/, 'TradeImport')
    : NAMED_BY_ID.find(([start]) => root.startsWith(start))?.[1];
  if (target === undefined) throw new Error(`Say in NAMED_BY_ID what ${root}'s ${name} names`);
  return target;
}

interface Aim {
  root: string;
  /** Gives the id to send for a node type. Null leaves out the ids that are optional. */
  idOf: ((type: string) => string) | null;
}

function valuesOf(
  inputs: readonly { name: string; type: GraphQLInputType; defaultValue: unknown }[],
  aim: Aim,
): string {
  return inputs
    .filter(
      ({ name, type, defaultValue }) =>
        (getNullableType(type) !== type && defaultValue === undefined) ||
        (aim.idOf && getNamedType(type).name === 'ID') ||
        ALSO_GIVEN.includes(`${aim.root}.${name}`),
    )
    .map(({ name, type }) => `${name}: ${BY_NAME[name] ?? valueOf(name, type, aim)}`)
    .join(', ');
}

function valueOf(name: string, wrapped: GraphQLInputType, aim: Aim): string {
  const type = getNullableType(wrapped);
  if (isListType(type)) return `[${valueOf(name, type.ofType, aim)}]`;
  if (isInputObjectType(type)) return `{ ${valuesOf(Object.values(type.getFields()), aim)} }`;
  if (isEnumType(type)) return type.getValues()[0]?.name ?? '';
  if (type.name === 'ID') return `"${aim.idOf?.(targetOf(aim.root, name))}"`;
  return BY_TYPE[type.name] ?? `"no value for ${type.name}"`;
}

/** The field with its required arguments, and every id that it takes. */
export function callOf({ name, args }: Field, idOf: Aim['idOf']): string {
  const values = valuesOf(args, { root: name, idOf });
  return values === '' ? name : `${name}(${values})`;
}

/** The node types whose ids a field takes. */
export function targetsOf(field: Field): string[] {
  const targets: string[] = [];
  callOf(field, (type) => String(targets.push(type)));
  return targets;
}

/** Shared types from which no way leads on to private data, such as Instrument. */
function isDeadEnd(type: GraphQLObjectType, seen = new Set<GraphQLObjectType>()): boolean {
  if (seen.has(type)) return true;
  seen.add(type);
  return fieldsOf(type).every(
    (field) =>
      !leadsToPrivate(schema, field) &&
      objectTypesOf(schema, getNamedType(field.type)).every((next) => isDeadEnd(next, seen)),
  );
}
const DEAD_ENDS = new Set(
  OBJECT_TYPES.filter((type) => ruleOfType(type) === 'SHARED' && isDeadEnd(type)),
);

interface Branch {
  type: GraphQLNamedType;
  /** Fields from the root, not counting a connection's `nodes`. */
  depth: number;
  parts: (string | [head: string, Branch])[];
}

/** Times differ from one read to the next, and say nothing that the rest does not. */
const isScalar = (field: Field) =>
  isLeafType(getNamedType(field.type)) && getNamedType(field.type).name !== 'DateTime';

const textOf = ({ parts }: Branch): string =>
  `{ __typename ${parts.map((part) => (typeof part === 'string' ? part : `${part[0]} ${textOf(part[1])}`)).join(' ')} }`;

/**
 * Every scalar, and every field of shared data that can be reached from the type, each once and by
 * its shortest way. Private data is followed for one step, and further only to amounts.
 */
export function selectionOf(start: GraphQLNamedType): string {
  const root: Branch = { type: start, depth: 0, parts: [] };
  const [queue, taken] = [[root], new Set<string>()];
  for (const { type, depth, parts } of queue) {
    const follow = (head: string, next: GraphQLNamedType, steps: number) => {
      const branch = { type: next, depth: depth + steps, parts: [] };
      parts.push([head, branch]);
      queue.push(branch);
    };
    if (isInterfaceType(type) && type.name === 'Node') parts.push('id');
    else if (!isObjectType(type))
      for (const member of objectTypesOf(schema, type)) follow(`... on ${member.name}`, member, 0);
    else if (DEAD_ENDS.has(type) && depth > 0) continue;
    else {
      const again = taken.has(type.name) && 'id' in type.getFields();
      taken.add(type.name);
      for (const field of fieldsOf(type)) {
        const [next, edge] = [getNamedType(field.type), `${type.name}.${field.name}`];
        if (isScalar(field) && (!again || field.name === 'id')) parts.push(callOf(field, null));
        if (isLeafType(next) || DEAD_ENDS.has(type) || field.args.some(isRequiredArgument))
          continue;
        if (field.name === 'nodes') follow(field.name, next, 0);
        else if (next.name === 'Money' && !again) follow(field.name, next, 1);
        else if (!taken.has(edge) && (depth === 0 || !isPrivate(type))) {
          taken.add(edge);
          follow(field.name, next, 1);
        }
      }
    }
  }
  return textOf(root);
}

export function operationOf(kind: 'query' | 'subscription', field: Field, call: string): string {
  const type = getNamedType(field.type);
  return `${kind} { ${call} ${isLeafType(type) ? '' : selectionOf(type)} }`;
}

/** Each `Type.field` that has a value somewhere in a reply. */
export function filledIn(reply: unknown, found = new Set<string>()): Set<string> {
  if (typeof reply !== 'object' || reply === null) return found;
  for (const [key, value] of Object.entries(reply)) {
    const isEmpty = value === null || /^\[]$|"nodes":\[]/.test(JSON.stringify(value).slice(0, 200));
    if ('__typename' in reply && !isEmpty) found.add(`${String(reply.__typename)}.${key}`);
    filledIn(value, found);
  }
  return found;
}
