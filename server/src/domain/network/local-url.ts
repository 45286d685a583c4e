/** What stands for every address of a computer can be listened on, but not called. */
const CALLABLE = new Map([
  ['0.0.0.0', '127.0.0.1'],
  ['::', '::1'],
]);

/** Where a server that listens on this host is reached from its own computer. */
export function localUrlOf(host: string, port: number): string {
  const name = CALLABLE.get(host) ?? host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}`;
}
