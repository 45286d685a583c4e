import { Readable } from 'node:stream';

/** A watcher who falls this far behind misses text; the finished report or reply replaces it anyway. */
const MAX_WAITING_DELTAS = 1000;

/** What `watch` hears, until `end` is called. `watch` gives the function that stops it. */
export function deltaStream<Delta>(watch: (onDelta: (delta: Delta) => void) => () => void): {
  deltas: AsyncIterable<Delta>;
  end: () => void;
} {
  const deltas = new Readable({ objectMode: true, read() {} });
  const unwatch = watch((delta) => {
    if (deltas.readableLength < MAX_WAITING_DELTAS) deltas.push(delta);
  });
  return {
    deltas,
    end() {
      unwatch();
      deltas.push(null);
    },
  };
}
