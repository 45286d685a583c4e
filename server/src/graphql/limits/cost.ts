import {
  getNamedType,
  getNullableType,
  getOperationAST,
  isInterfaceType,
  isListType,
  isObjectType,
  Kind,
  valueFromASTUntyped,
  type ExecutionArgs,
  type FieldNode,
  type GraphQLNamedType,
  type SelectionSetNode,
} from 'graphql';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from '../connections.ts';
import { fragmentsOf } from './shape.ts';

/** For a list that has no pages. Its real length counts towards the size of the result. */
const ASSUMED_LIST_SIZE = 3;

/** One text, which can hold a whole trading record. */
const FILE_COSTS = new Map([['Query.tradesExport', 2_000_000]]);

type Parent = GraphQLNamedType | null | undefined;

/** How many objects a valid operation would give if each of its pages were full. */
export function costOf({ schema, document, operationName, variableValues }: ExecutionArgs): number {
  const operation = getOperationAST(document, operationName);
  if (!operation) return 0;
  const fragments = fragmentsOf(document);

  function firstOf(field: FieldNode): unknown {
    const value = field.arguments?.find(({ name }) => name.value === 'first')?.value;
    if (value?.kind !== Kind.VARIABLE) return value && valueFromASTUntyped(value);
    const name = value.name.value;
    if (variableValues?.[name] !== undefined) return variableValues[name];
    const declared = operation?.variableDefinitions?.find(
      (one) => one.variable.name.value === name,
    );
    return declared?.defaultValue && valueFromASTUntyped(declared.defaultValue);
  }

  function pageSizeOf(field: FieldNode): number {
    const first = firstOf(field);
    if (typeof first !== 'number') return DEFAULT_PAGE_SIZE;
    return Math.max(0, Math.min(first, MAX_PAGE_SIZE));
  }

  function fieldCost(field: FieldNode, parent: Parent, pageSize: number | null): number {
    if (!(isObjectType(parent) || isInterfaceType(parent))) return 0;
    if (!field.selectionSet) return FILE_COSTS.get(`${parent.name}.${field.name.value}`) ?? 0;
    const definition = parent.getFields()[field.name.value];
    if (!definition) return 0; // Introspection, which the size of the result bounds.
    const ownSize = definition.args.some(({ name }) => name === 'first') ? pageSizeOf(field) : null;
    const type = getNamedType(definition.type);
    if (!isListType(getNullableType(definition.type)))
      return 1 + setCost(field.selectionSet, type, ownSize);
    const size = ownSize ?? pageSize ?? ASSUMED_LIST_SIZE;
    return size * (1 + setCost(field.selectionSet, type, null));
  }

  /** `pageSize` is set directly inside a connection. */
  function setCost(set: SelectionSetNode, parent: Parent, pageSize: number | null): number {
    let cost = 0;
    for (const selection of set.selections) {
      if (selection.kind === Kind.FIELD) {
        cost += fieldCost(selection, parent, pageSize);
        continue;
      }
      const fragment =
        selection.kind === Kind.FRAGMENT_SPREAD ? fragments.get(selection.name.value) : selection;
      const condition = fragment?.typeCondition?.name.value;
      const type = condition === undefined ? parent : schema.getType(condition);
      if (fragment) cost += setCost(fragment.selectionSet, type, pageSize);
    }
    return cost;
  }

  return setCost(operation.selectionSet, schema.getRootType(operation.operation), null);
}
