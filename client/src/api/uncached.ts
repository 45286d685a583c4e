/** For a read that must hold what the server has now, not what a screen saw earlier. */
export const UNCACHED = { requestPolicy: 'network-only' } as const;
