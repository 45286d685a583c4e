import { setFlagsFromString } from 'node:v8';

/**
 * With memory to spare, V8 lets the heap grow to four times what is live before it collects. Beside
 * the embedded database that is some 200 MB of garbage. The operator's own flag wins.
 */
export function keepHeapSmall(): void {
  const flag = '--heap-growing-percent';
  if (!process.execArgv.some((given) => given.startsWith(flag))) setFlagsFromString(`${flag}=50`);
}
