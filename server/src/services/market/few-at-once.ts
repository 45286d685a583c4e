import { setImmediate } from 'node:timers/promises';
import pMap from 'p-map';

/** For work that asks a market source about each item. None starts after one has thrown. */
export function fewAtOnce<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Promise<Result>,
  concurrency = 4,
): Promise<Result[]> {
  async function inItsTurn(item: Item) {
    const result = await work(item);
    // A local source answers without ever letting the server take a request.
    await setImmediate();
    return result;
  }
  return pMap(items, inItsTurn, { concurrency });
}
