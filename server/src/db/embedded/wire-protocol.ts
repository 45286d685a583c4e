// Just enough of the Postgres wire protocol to tell where one client's turn ends.
// A message is a type byte, then a four-byte length that counts itself and the body.

const HEADER_BYTES = 5;

export const SYNC = Buffer.from('S\0\0\0\x04', 'latin1');

/** AuthenticationOk and ReadyForQuery: the answer to a start-up, since the backend is already open. */
export const GREETING = Buffer.from('R\0\0\0\x08\0\0\0\0Z\0\0\0\x05I', 'latin1');

export function typeOf(message: Buffer): string {
  return String.fromCodePoint(message[0] ?? 0);
}

export function bodyOf(message: Buffer): Buffer {
  return message.subarray(HEADER_BYTES);
}

export function messageOf(type: string, ...body: Buffer[]): Buffer {
  const message = Buffer.concat([Buffer.from(`${type}\0\0\0\0`, 'latin1'), ...body]);
  message.writeInt32BE(message.length - 1, 1);
  return message;
}

/** The whole messages at the front of the bytes, and what is left of an incomplete one. */
export function splitMessages(bytes: Buffer): { messages: Buffer[]; rest: Buffer } {
  const messages: Buffer[] = [];
  let rest = bytes;
  while (rest.length >= HEADER_BYTES) {
    const size = 1 + rest.readInt32BE(1);
    if (rest.length < size) break;
    messages.push(rest.subarray(0, size));
    rest = rest.subarray(size);
  }
  return { messages, rest };
}

/** Query and Sync, the two requests that the backend answers with ReadyForQuery. */
export function expectsReady(message: Buffer): boolean {
  return ['Q', 'S'].includes(typeOf(message));
}

/** Whether a ReadyForQuery says that no transaction is open. */
export function reportsIdle(ready: Buffer): boolean {
  return ready.toString('latin1', HEADER_BYTES) === 'I';
}

export function isListenQuery(message: Buffer): boolean {
  return typeOf(message) === 'Q' && /^LISTEN\b/i.test(message.toString('latin1', HEADER_BYTES, 16));
}
