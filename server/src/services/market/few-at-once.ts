import { setImmediate } from 'node:timers/promises';

const AT_ONCE = 4;

/** For work that asks a market source about each item. */
export async function fewAtOnce<Item>(
  items: Item[],
  work: (item: Item) => Promise<void>,
): Promise<void> {
  for (let start = 0; start < items.length; start += AT_ONCE) {
    await Promise.all(items.slice(start, start + AT_ONCE).map(work));
    // A local source answers without ever letting the server take a request.
    await setImmediate();
  }
}
