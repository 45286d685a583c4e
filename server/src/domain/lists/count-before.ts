/** How many of the items, which are in order, come before the first that is `reached`. */
export function countBefore<Item>(items: readonly Item[], reached: (item: Item) => boolean) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const item = items[middle];
    if (item !== undefined && reached(item)) high = middle;
    else low = middle + 1;
  }
  return low;
}
