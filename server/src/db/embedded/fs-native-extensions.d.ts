// Pinned to 1.5.0, which ships no types: 1.6 crashes Node 20 when it is loaded.
declare module 'fs-native-extensions' {
  /** Takes an exclusive lock on the open file, and says whether it was free. */
  export function tryLock(descriptor: number): boolean;
}
