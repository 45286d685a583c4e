/** Not `randomUUID`, which a desk served over plain HTTP on a home network does not have. */
export const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');
