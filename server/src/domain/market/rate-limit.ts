import { UnavailableError } from '../failures/refusals.ts';
import { MINUTE_MS } from '../time/instant.ts';

/** A source asked for fewer requests. */
export class RateLimitedError extends UnavailableError {}

/** How long such a source is left alone. Yahoo names no wait, and asking on prolongs the block. */
export const REST_MS = MINUTE_MS;
