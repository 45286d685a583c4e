import { paced } from '../../ports/pace.ts';

/** Visits each item, and lets the server answer in between. */
export function eachInSlices<Item>(
  items: Iterable<Item>,
  visit: (item: Item) => void,
  onPause?: (visited: number) => void,
): Promise<void> {
  let visited = 0;
  function* visiting() {
    for (const item of items) {
      visit(item);
      visited += 1;
      yield;
    }
  }
  return paced(visiting(), () => onPause?.(visited));
}

export function* chunksOf(bytes: Uint8Array, size: number): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length; start += size)
    yield bytes.subarray(start, start + size);
}
