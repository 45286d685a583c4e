export const CHECK_OUTCOMES = [
  'OK',
  'NOT_SET',
  'BAD_SETTING',
  'OFFLINE',
  'UNREACHABLE',
  'WRONG_PATH',
  'BAD_KEY',
  'UNKNOWN_MODEL',
  'NO_CREDIT',
  'RATE_LIMITED',
  'NOT_THE_API',
  'TIMEOUT',
  'UNUSABLE_REPLY',
  'FAILING',
] as const;
export type CheckOutcome = (typeof CHECK_OUTCOMES)[number];

/** What a test of one outside service found. No part of it holds a key. */
export interface Finding {
  outcome: CheckOutcome;
  message: string;
  /** The setting to correct. */
  setting: string | null;
  /** Values to try in that setting, the likeliest first. */
  suggestions: string[];
}

export function finding(
  outcome: CheckOutcome,
  message: string,
  setting: string | null = null,
  suggestions: string[] = [],
): Finding {
  return { outcome, message, setting, suggestions };
}

/** A service that is unset, or that `OFFLINE` rules out, is as its owner chose. */
export const isFault = (outcome: CheckOutcome) => !['OK', 'NOT_SET', 'OFFLINE'].includes(outcome);
