import type { RunPurpose } from '../runs/run.ts';

/** Whose day a call counts against: a user's id, or `NEWSROOM`. */
export type Payer = string;

export const NEWSROOM: Payer = 'newsroom';

/** A manager's scan also coaches the traders who follow a symbol, and must not spend their day. */
export function payerOf({ ownerId, purpose }: { ownerId: string; purpose?: RunPurpose }): Payer {
  return purpose === 'NEWSROOM' || purpose === 'COACHING' ? NEWSROOM : ownerId;
}
