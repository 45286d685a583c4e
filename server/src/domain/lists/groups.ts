export type Groups<Item, Key = string> = Map<Key, [Item, ...Item[]]>;

export function addTo<Item, Key>(groups: Groups<Item, Key>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** In the order in which the keys first occur. Node 20 has no `Map.groupBy`. */
export function groupsOf<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Groups<Item, Key> {
  const groups: Groups<Item, Key> = new Map();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

export function firstOfEach<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] {
  return [...groupsOf(items, keyOf).values()].map(([first]) => first);
}

/** The largest first, and of equals the one that occurs first. */
export function largestGroups<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key) {
  return [...groupsOf(items, keyOf)].toSorted(([, one], [, other]) => other.length - one.length);
}
