import {
  isExecutableDefinitionNode,
  Kind,
  type DocumentNode,
  type ExecutableDefinitionNode,
  type FieldNode,
  type FragmentDefinitionNode,
  type SelectionSetNode,
  type ValueNode,
} from 'graphql';
import { requireWithin } from './limits.ts';

/** Validation prints two arguments to compare them, which takes this many plain comparisons a value. */
const COMPARISONS_PER_VALUE = 25;

/** One key of the result, and all that the document selects under that name. */
class Place {
  readonly children = new Map<string, Place>();
  occurrences = 0;
  /** What it takes to compare each occurrence once. */
  weight = 0;
  /** The selection sets that merge here, and the fields in them. */
  sets = 0;
  fields = 0;
  /** Validation compares again for each inline fragment that lies around. */
  rounds = 1;

  child(name: string): Place {
    const child = this.children.get(name) ?? new Place();
    this.children.set(name, child);
    return child;
  }

  get comparisons(): number {
    const pairs = Math.max(0, this.occurrences - 1) * this.weight;
    const merges = Math.max(0, this.sets - 1) * (this.fields + this.sets);
    let total = this.rounds * (pairs + merges);
    for (const child of this.children.values()) total += child.comparisons;
    return total;
  }
}

function sizeOf(value: ValueNode): number {
  if (value.kind === Kind.LIST) return value.values.reduce((sum, one) => sum + sizeOf(one), 1);
  if (value.kind === Kind.OBJECT)
    return value.fields.reduce((sum, one) => sum + sizeOf(one.value), 1);
  return value.kind === Kind.STRING ? 1 + value.value.length / 1000 : 1;
}

const weightOf = (field: FieldNode) =>
  (field.arguments ?? []).reduce(
    (sum, { value }) => sum + COMPARISONS_PER_VALUE * sizeOf(value),
    1,
  );

export function fragmentsOf({ definitions }: DocumentNode): Map<string, FragmentDefinitionNode> {
  const fragments = definitions.filter((one) => one.kind === Kind.FRAGMENT_DEFINITION);
  return new Map(fragments.map((fragment) => [fragment.name.value, fragment]));
}

interface Position {
  place: Place;
  depth: number;
  /** Like the depth, with fragments counted too. */
  nesting: number;
  rounds: number;
}

/**
 * Walks a document with its fragments written out, and throws as soon as it passes a limit. It needs
 * no valid document, since validation is what a fragment bomb or a repeated field would stall.
 */
export function measureShape(document: DocumentNode) {
  const fragments = fragmentsOf(document);
  const shape = { depth: 0, nesting: 0, aliases: 0, selections: 0, comparisons: 0 };
  const reached = new Set<ExecutableDefinitionNode>();
  const entered = new Set<ExecutableDefinitionNode>();
  let aliases = 0;

  function enter(definition: ExecutableDefinitionNode | undefined, at: Position): void {
    at.place.sets += 1;
    // Validation reports an unknown fragment, or a cycle.
    if (!definition || entered.has(definition)) return;
    reached.add(definition);
    entered.add(definition);
    walk(definition.selectionSet, at);
    entered.delete(definition);
  }

  function select(field: FieldNode, at: Position): void {
    if (field.alias) requireWithin('TOO_MANY_ALIASES', ++aliases);
    requireWithin('QUERY_TOO_DEEP', (shape.depth = Math.max(shape.depth, at.depth)));
    const place = at.place.child((field.alias ?? field.name).value);
    at.place.fields += 1;
    place.occurrences += 1;
    place.weight += weightOf(field);
    place.rounds = Math.max(place.rounds, at.rounds);
    if (!field.selectionSet) return;
    place.sets += 1;
    walk(field.selectionSet, { ...at, place, depth: at.depth + 1 });
  }

  function walk({ selections }: SelectionSetNode, outer: Position): void {
    const at = { ...outer, nesting: outer.nesting + 1 };
    requireWithin('NESTING_TOO_DEEP', (shape.nesting = Math.max(shape.nesting, at.nesting)));
    at.place.rounds = Math.max(at.place.rounds, at.rounds);
    for (const selection of selections) {
      requireWithin('TOO_MANY_SELECTIONS', ++shape.selections);
      if (selection.kind === Kind.FIELD) select(selection, at);
      else if (selection.kind === Kind.FRAGMENT_SPREAD)
        enter(fragments.get(selection.name.value), at);
      else walk(selection.selectionSet, { ...at, rounds: at.rounds + 1 });
    }
  }

  const definitions = document.definitions.filter(isExecutableDefinitionNode);
  const operations = definitions.filter(({ kind }) => kind === Kind.OPERATION_DEFINITION);
  // A fragment that no operation uses is validated too.
  for (const definition of [...operations, ...definitions]) {
    if (reached.has(definition)) continue;
    const place = new Place();
    aliases = 0;
    enter(definition, { place, depth: 1, nesting: 0, rounds: 1 });
    shape.aliases = Math.max(shape.aliases, aliases);
    requireWithin('TOO_MANY_REPEATS', (shape.comparisons += place.comparisons));
  }
  return shape;
}
