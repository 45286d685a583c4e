export const LIMIT_KINDS = ['concurrency', 'perMinute', 'perDay'] as const;
export type LimitKind = (typeof LIMIT_KINDS)[number];

/** How many requests an endpoint takes at once, in a minute and in a day. Null is no limit. */
export type Limits = Readonly<Record<LimitKind, number | null>>;

export const NO_LIMITS: Limits = { concurrency: null, perMinute: null, perDay: null };

export function limitsBy(limitOf: (kind: LimitKind) => number | null): Limits {
  return {
    concurrency: limitOf('concurrency'),
    perMinute: limitOf('perMinute'),
    perDay: limitOf('perDay'),
  };
}

export function lowest(limits: (number | null)[]): number | null {
  const known = limits.filter((limit) => limit !== null);
  return known.length === 0 ? null : Math.min(...known);
}

export function kindsInForce(limits: Limits): LimitKind[] {
  return LIMIT_KINDS.filter((kind) => limits[kind] !== null);
}
