import {
  defaultFieldResolver,
  getNamedType,
  getNullableType,
  isCompositeType,
  isListType,
  isObjectType,
  Kind,
  OperationTypeNode,
  type GraphQLError,
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  type SelectionSetNode,
} from 'graphql';
import { LIMITS, overLimit } from './limits.ts';

interface Tally {
  values: number;
  refusal: GraphQLError | null;
}

const tallies = new WeakMap<object, Tally>();
const widths = new WeakMap<SelectionSetNode, number>();
/** By type, since every schema shares those of introspection. */
const bounded = new WeakSet<GraphQLObjectType>();

/** How many fields are selected of one item, at any depth. */
function widthOf(set: SelectionSetNode | undefined, info: GraphQLResolveInfo): number {
  if (!set) return 0;
  let width = widths.get(set);
  if (width !== undefined) return width;
  width = 0;
  for (const one of set.selections) {
    const inner = one.kind === Kind.FRAGMENT_SPREAD ? info.fragments[one.name.value] : one;
    width += (one.kind === Kind.FIELD ? 1 : 0) + widthOf(inner?.selectionSet, info);
  }
  widths.set(set, width);
  return width;
}

/** A context serves every event of a subscription, so there the root of the path stands for one. */
function tallyOf(context: object, { operation, path }: GraphQLResolveInfo): Tally {
  let root = path;
  while (root.prev) root = root.prev;
  const key = operation.operation === OperationTypeNode.SUBSCRIPTION ? root : context;
  const tally = tallies.get(key) ?? { values: 0, refusal: null };
  tallies.set(key, tally);
  return tally;
}

function countItems(field: GraphQLField<unknown, object | undefined, object>): void {
  const resolve = field.resolve ?? defaultFieldResolver;
  field.resolve = (parent, args, context, info) => {
    // A library that reads a schema for itself gives no context.
    if (!context) return resolve(parent, args, context, info);
    const tally = tallyOf(context, info);
    if (tally.refusal) throw tally.refusal;
    function count(items: unknown): unknown {
      const length = Array.isArray(items) ? items.length : 0;
      for (const node of info.fieldNodes) tally.values += length * widthOf(node.selectionSet, info);
      if (tally.values <= LIMITS.RESULT_TOO_LARGE.most) return items;
      throw (tally.refusal ??= overLimit('RESULT_TOO_LARGE'));
    }
    const items = resolve(parent, args, context, info);
    return items instanceof Promise ? items.then(count) : count(items);
  };
}

/**
 * The cost limit is generous, because nested pages are seldom full. This stops the operation
 * whose pages are, before it takes the process's memory.
 */
export function boundResults(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || bounded.has(type)) continue;
    bounded.add(type);
    for (const field of Object.values(type.getFields())) {
      if (isListType(getNullableType(field.type)) && isCompositeType(getNamedType(field.type)))
        countItems(field);
    }
  }
}

/** Set once the query or mutation with this context has passed the limit. */
export const sizeRefusalOf = (context: object) => tallies.get(context)?.refusal ?? null;
