// An id reads `Run_0193…`: its type, then its key. It is safe in a URL, and opaque to clients.

export function encodeGlobalID(typename: string, id: string | number | bigint): string {
  return `${typename}_${id}`;
}

export function decodeGlobalID(globalId: string): { typename: string; id: string } {
  const [, typename = '', id = ''] = /^([A-Za-z]+)_([\w-]{1,64})$/.exec(globalId) ?? [];
  return { typename, id };
}

/** The key in the id. An id of another type, or no id at all, gives a key that matches nothing. */
export function keyOf(typename: string, globalId: string): string {
  const decoded = decodeGlobalID(globalId);
  return decoded.typename === typename ? decoded.id : '';
}
