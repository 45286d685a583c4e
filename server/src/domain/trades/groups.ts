export type Groups<Item> = Map<string, [Item, ...Item[]]>;

export function addTo<Item>(groups: Groups<Item>, key: string, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

export function groupsOf<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Groups<Item> {
  const groups: Groups<Item> = new Map();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}
