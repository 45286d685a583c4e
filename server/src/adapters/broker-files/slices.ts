import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 15;

/** Visits each item, and lets the server answer in between. */
export async function eachInSlices<Item>(
  items: Iterable<Item>,
  visit: (item: Item) => void,
  onPause?: (visited: number) => void,
): Promise<void> {
  let visited = 0;
  let sliceEnd = performance.now() + SLICE_MS;
  for (const item of items) {
    visit(item);
    visited += 1;
    if (performance.now() < sliceEnd) continue;
    onPause?.(visited);
    await setImmediate();
    sliceEnd = performance.now() + SLICE_MS;
  }
}

export function* chunksOf(bytes: Uint8Array, size: number): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length; start += size)
    yield bytes.subarray(start, start + size);
}
