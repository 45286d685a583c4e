import { setFlagsFromString } from 'node:v8';

/** By default V8 optimises WebAssembly so early that compiling takes the second core from a start. */
const WASM_TIERING = '--wasm-tiering-budget=30000000';

/**
 * With memory to spare, V8 lets the heap grow to four times what is live before it collects. Beside
 * the embedded database that is some 200 MB of garbage.
 */
const HEAP_GROWTH = '--heap-growing-percent=50';

/** Before any database is opened. The operator's own flags win. */
export function setV8Flags({ embedded }: { embedded: boolean }): void {
  for (const flag of embedded ? [WASM_TIERING, HEAP_GROWTH] : [WASM_TIERING]) {
    const name = flag.slice(0, flag.indexOf('='));
    if (!process.execArgv.some((given) => given.startsWith(name))) setFlagsFromString(flag);
  }
}
