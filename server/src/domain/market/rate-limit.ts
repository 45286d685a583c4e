import { MINUTE_MS } from '../time/instant.ts';

/** How long a source that names no wait is left alone. At Yahoo, asking on prolongs the block. */
export const REST_MS = MINUTE_MS;
